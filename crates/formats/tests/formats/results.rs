use hotseat_formats::tables::{self, Cell, SheetToWrite};

#[test]
fn sheets_follow_one_another_in_csv_and_a_name_never_runs() {
    let sheet = |name: &str| SheetToWrite {
        frozen_columns: 0,
        name: String::new(),
        headings: vec!["a".into(), "b".into()],
        rows: Box::new([vec![Cell::Text(name.into()), Cell::Number(-5.0)]].into_iter()),
    };
    let csv = tables::csv(vec![sheet("=1+1"), sheet("Ann, Bo")], "en").unwrap();
    assert_eq!(csv, "\u{FEFF}a,b\r\n'=1+1,-5\r\n,\r\na,b\r\n\"Ann, Bo\",-5\r\n".as_bytes());
}
