//! CSV for a spreadsheet.

use std::io::{self, Write};

pub(super) fn write<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(header)?;
    for row in rows {
        table.write_record(row.map(inert))?;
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
