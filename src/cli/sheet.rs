//! CSV for a spreadsheet.

use std::io::{self, Write};

/// With `links`, which has one for each row, there is a last column for them.
pub(super) fn write<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    links: Option<Vec<Option<&str>>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(header.into_iter().chain(links.as_ref().map(|_| "link")))?;
    for (nth, row) in rows.enumerate() {
        let link = links.as_ref().map(|links| links[nth].unwrap_or_default());
        table.write_record(row.into_iter().chain(link.map(str::to_owned)).map(inert))?;
    }
    out.write_all(&table.into_inner().map_err(io::Error::other)?)
}

/// A spreadsheet would run a field that starts like a formula.
fn inert(field: String) -> String {
    if field.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{field}")
    } else {
        field
    }
}
