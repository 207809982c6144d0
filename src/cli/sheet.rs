//! CSV for a spreadsheet.

use std::io::{self, Write};

pub(super) fn write_row(
    fields: impl IntoIterator<Item = impl AsRef<str>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(fields.into_iter().map(|field| inert(field.as_ref())))?;
    table.flush()
}

/// A spreadsheet would run a field that starts like a formula.
fn inert(field: &str) -> String {
    if field.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{field}")
    } else {
        field.to_owned()
    }
}
