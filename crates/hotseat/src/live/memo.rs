use std::{collections::HashMap, sync::Arc};

use hotseat_rules::shows::Own;
use parking_lot::Mutex;

/// Markup for the current revision of a show, by language and by what a player has done.
#[derive(Default)]
pub struct Memo(Mutex<(u32, HashMap<MemoKey, Arc<str>>)>);

type MemoKey = (&'static str, Own);

impl Memo {
    pub fn get(&self, revision: u32, key: MemoKey, render: impl FnOnce() -> String) -> Arc<str> {
        let mut memo = self.0.lock();
        if memo.0 != revision {
            *memo = (revision, HashMap::new());
        }
        memo.1.entry(key).or_insert_with(|| render().into()).clone()
    }
}
