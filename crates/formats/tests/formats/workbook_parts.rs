//! What the specifications of xlsx and ods allow, in raw XML.

use hotseat_formats::{ReadError, ReadOptions, read};

use crate::support::*;

fn inline(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

/// How a strict workbook shows a cell. Its cells have no addresses, and a part's name is in another case.
fn shown(cell: &str, workbook: &str) -> String {
    let relationships = [("1", "worksheet"), ("2", "sharedStrings"), ("3", "styles")].map(|(id, kind)| {
        format!(r#"<Relationship Id="{id}" Target="{kind}.xml" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/{kind}"/>"#)
    });
    let header = ["Question", "A", "B", "Correct"].map(inline).concat();
    let row = [inline("Which?"), cell.into(), inline("other"), inline("A")].concat();
    outcomes(&reading(zipped(&[
        (
            "xl/workbook.xml",
            &format!(r#"<x:workbook>{workbook}<x:sheet name="Quiz" r:id="1"/></x:workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", &relationships.concat()),
        (
            "xl/worksheet.xml",
            &format!("<sheetData><row>{header}</row><row>{row}</row></sheetData>"),
        ),
        (
            "xl/sharedStrings.xml",
            "<sst><si><r><t>To</t></r><r><t>kyo</t></r><rPh><t>toukyou</t></rPh></si></sst>",
        ),
        ("xl/Styles.xml", r#"<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="20"/></cellXfs>"#),
    ])))
}

#[test]
fn every_kind_of_cell_is_read() {
    let cases = [
        (r#"<c t="s"><v>0</v></c>"#, "Tokyo"),
        (r#"<c t="b"><v>0</v></c>"#, "FALSE"),
        (r#"<c t="str"><f>A9</f><v>a_x000D_b</v></c>"#, "a b"),
        (&inline("_x005F_x0041_"), "_x0041_"),
        (&inline("a_xD83D__xDE42_"), "a🙂"),
        (r#"<c t="d" s="1"><v>1991-09-08T00:00:00</v></c>"#, "8 September 1991"),
        (r#"<c t="d" s="1"><v>1812-09-07</v></c>"#, "1812-09-07"),
        (r#"<c t="d" s="2"><v>13:30:00.000</v></c>"#, "13:30"),
        (r#"<c t="d"><v>1991-09-08T00:00:00Z</v></c>"#, "1991-09-08"),
    ];
    assert_eq!(cases.map(|(cell, _)| shown(cell, "")), cases.map(|(_, expected)| expected));
}

#[test]
fn dates_may_count_from_1904() {
    assert_eq!(
        shown(r#"<c s="1"><v>32027</v></c>"#, r#"<x:workbookPr date1904="1"/>"#),
        "8 September 1991"
    );
}

#[test]
fn a_macro_listed_as_a_sheet_is_passed_over() {
    assert_eq!(
        shown(&inline("Cod"), r#"<x:sheet name="Module1" state="veryHidden" r:id=""/>"#),
        "Cod"
    );
}

fn cell(attributes: &str, text: &str) -> String {
    format!("<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>")
}

#[test]
fn ods_gives_neither_covered_cells_nor_drawings() {
    let covered = "<table:covered-table-cell><text:p>Old</text:p></table:covered-table-cell>";
    let drawn = "<table:table-cell><draw:rect><text:p>Look</text:p></draw:rect><text:p>Tin</text:p></table:table-cell>";
    let rows = [
        [
            cell(r#"table:number-rows-spanned="2""#, "Nature"),
            cell("", "Fish?"),
            cell("", "Cod"),
            cell(r#"table:number-columns-spanned="2""#, "Oak"),
            covered.into(),
            cell("", "A"),
        ],
        [
            covered.into(),
            cell("", "Metal?"),
            drawn.into(),
            cell("", "Oak"),
            cell("", "Elm"),
            cell("", "A"),
        ],
    ]
    .map(|cells| format!("<table:table-row>{}</table:table-row>", cells.concat()));
    let items = items(ods(
        &(ods_row(1, &["Subject", "Question", "A", "B", "C", "Correct"]) + &rows.concat())
    ));
    assert_eq!(options(&items[0]), ["Cod", "Oak"]);
    assert_eq!((&*options(&items[1])[0], items[1].subject.as_str()), ("Tin", "Nature"));
}

#[test]
fn ods_styles_hide_sheets_and_raise_text() {
    let power = r#"10<text:span text:style-name="up"><text:span>1</text:span>2</text:span>"#;
    let content = format!(
        r#"<style:style style:name="off"><style:table-properties table:display="false"/></style:style>
        <style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>
        <office:spreadsheet><table:table table:style-name="off">{}</table:table><table:table>{}</table:table></office:spreadsheet>"#,
        ods_row(1, &["Fish?", "Whale", "Trout", "B"]),
        ods_row(1, &["Most?", "Ten", power, "B"]),
    );
    assert_eq!(outcomes(&reading(zipped(&[("content.xml", &content)]))), "10¹²");
}

#[test]
fn an_ods_with_a_password_is_not_called_damaged() {
    let file = zipped(&[
        ("META-INF/manifest.xml", "<manifest:encryption-data/>"),
        ("content.xml", "<\u{1}"),
    ]);
    assert_eq!(read(&file, &ReadOptions::default()), Err(ReadError::OldWorkbook));
}
