//! The JSON schemas that can't be derived.

use serde::Serialize;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, Ref, RefOr, Schema, Type, schema::AnyOfBuilder},
};

use super::set;
use crate::Kind;

pub(super) type Named = Vec<(String, RefOr<Schema>)>;

/// Stands for the move of any game, which is kept as JSON.
pub struct AnyMove;

/// A schema for any of these. Not `oneOf`, since two games may have the same move.
pub(super) fn any_of(names: &[&str]) -> RefOr<Schema> {
    let refer = |any: AnyOfBuilder, name: &&str| any.item(Ref::from_schema_name(*name));
    Schema::AnyOf(names.iter().fold(AnyOfBuilder::new(), refer).build()).into()
}

pub(super) fn add<T: ToSchema>(named: &mut Named) {
    named.push((T::name().into(), T::schema()));
    T::schemas(named);
}

impl ToSchema for Kind {}

impl PartialSchema for Kind {
    fn schema() -> RefOr<Schema> {
        let names = Self::WITH_PRACTICE.map(Self::name);
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names)).into()
    }
}

/// A set's own moves. It also takes those of its open puzzle.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[expect(dead_code, reason = "only its schema is used")]
enum FiveMove {
    Open(Kind),
    Abandon,
}

impl ToSchema for set::Move {
    fn name() -> std::borrow::Cow<'static, str> {
        FiveMove::name()
    }
}

impl PartialSchema for set::Move {
    fn schema() -> RefOr<Schema> {
        FiveMove::schema()
    }
}
