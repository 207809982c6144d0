//! What the marks and colours on the board mean.

mod items;
mod swatch;

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Rect, Ui, vec2};

use super::layout::Layout;
use crate::{
    game::widgets::{Cut, Label, Themed, columns, plain, row, section},
    picture::{CellOutline, Tone},
};
use items::{BoardContents, Item};
use swatch::Swatch;
pub(super) use swatch::paint_marker;

fn label(ui: &Ui, words: &str) -> Label {
    Label::new(words, plain(13.0), ui.palette().text)
}

fn show(ui: &Ui, mut area: Rect, item: &Item, words: &str, outline: CellOutline) {
    let centre = area.cut_left(27.0).cut_left(20.0).center();
    item.swatch.paint(ui, centre, outline);
    label(ui, words).show_left(ui, area);
}

/// One item a line if that fits, else two, and then without the marks that explain themselves.
pub(super) fn legend_column(InMut(ui): InMut<Ui>, layout: Res<Layout>, board: BoardContents) {
    let mut items = board.items();
    section(ui, "Legend");
    ui.spacing_mut().item_spacing.y = 0.0;
    let room = layout.left.map_or(0.0, |panel| panel.bottom()) - ui.cursor().top();
    let height = (room - 8.0) / items.len() as f32;
    if height >= 19.0 {
        for item in &items {
            let area = row(ui, height.min(26.0).floor());
            show(ui, area, item, &item.long, board.outline());
        }
        return;
    }
    if items.len().div_ceil(2) as f32 * 20.0 > room {
        items.retain(|item| !item.swatch.explains_itself());
    }
    for pair in items.chunks(2) {
        for (area, item) in columns::<2>(row(ui, 20.0)).into_iter().zip(pair) {
            let area = area.with_max_x(area.right() + 8.0);
            show(ui, area, item, item.short, board.outline());
        }
    }
}

/// The legend of a video.
pub(super) fn legend_row(InMut(ui): InMut<Ui>, layout: Res<Layout>, board: BoardContents) {
    let Some(area) = layout.legend else {
        return;
    };
    let mut items = board.items();
    // The line's name changes as a run ends, which must not shift the row.
    let width = |item: &Item| match item.swatch {
        Swatch::Line(Tone::Path) => 100.0,
        _ => label(ui, item.short).width(ui) + 43.0,
    };
    if items.iter().map(width).sum::<f32>() > area.width() {
        items.retain(|item| !item.swatch.explains_itself());
    }
    let size = vec2(items.iter().map(width).sum(), area.height());
    let mut rest = Rect::from_center_size(area.center() + vec2(8.0, -4.0), size);
    for item in &items {
        let area = rest.cut_left(width(item));
        show(ui, area, item, item.short, board.outline());
    }
}
