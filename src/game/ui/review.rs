//! The dialog for a doubtful or refused file: the file, a preview, and each symbol's role.

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::{
    Align2, Color32, ColorImage, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2,
    WidgetInfo, WidgetType, pos2,
};

use super::dialogs::modal;
use crate::{
    format::{LinkRule, Role, Symbol},
    game::{
        model::CopyText,
        modes::review::{Preview, ReadingChange, Review, ReviewedFile},
        widgets::{
            Button, Cut, Device, Label, MenuEntry, RADIUS, ROW, Themed, columns, emit, fill_rect,
            ink, menu, mono, paragraph, place, plain, row, scrolling, side_by_side, stroke_rect,
        },
    },
    maze::grid::Point,
    support::words::{capitalised, grouped, grouped_count},
};

const ROLES: [(Role, &str); 4] = [
    (Role::Wall, "Wall"),
    (Role::Open, "Open"),
    (Role::Start, "Start"),
    (Role::Goal, "Goal"),
];

/// The preview on the GPU, and its number.
type Texture = Option<(u64, TextureHandle)>;

pub(super) fn review(InMut(ui): InMut<Ui>, review: Res<Review>, mut cache: Local<Texture>) {
    let case = review.case.as_ref();
    let Some((case, preview)) = case.zip(case.and_then(|case| case.preview.as_ref())) else {
        *cache = None;
        return;
    };
    let height = (ui.max_rect().height() - 400.0)
        .min(ui.max_rect().width() * 0.35)
        .clamp(120.0, 280.0);
    let title = format!("Is this {}?", case.incoming.name);
    modal(ui, &title, 860.0, |ui| {
        findings(ui, preview);
        let [left, right] = columns(row(ui, height));
        file(ui, left, case);
        picture(ui, right, preview, &mut cache);
        if is_narrow(ui) {
            symbols(ui, preview.symbols());
            tools(ui, case, preview);
        } else {
            ui.columns_const(|[left, right]| {
                symbols(left, preview.symbols());
                tools(right, case, preview);
            });
        }
        footer(ui, case, preview);
    });
}

fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < 640.0
}

/// The error or the doubts. Their box has a fixed height, so that no button moves as they change.
fn findings(ui: &mut Ui, preview: &Preview) {
    let palette = ui.palette();
    let sentence = |words: &str| format!("{}.", capitalised(words));
    let (words, colour) = match &preview.reading {
        Err(error) => (sentence(&error.without_flags()), palette.danger),
        Ok(reading) if reading.doubts.is_empty() => {
            ("Nothing is in doubt now.".to_owned(), palette.text)
        }
        Ok(reading) => {
            let guesses = reading.doubts.iter().map(|doubt| sentence(&doubt.guess));
            (Vec::from_iter(guesses).join(" "), palette.waiting_text)
        }
    };
    let rows = if is_narrow(ui) { 4 } else { 2 };
    let area = row(ui, 17.0 * rows as f32);
    Label::new(words, plain(13.0), colour).show_rows(ui, area, Align2::LEFT_TOP, rows);
}

fn file(ui: &Ui, area: Rect, case: &ReviewedFile) {
    let palette = ui.palette();
    fill_rect(ui, area, RADIUS, palette.backdrop);
    let inner = area.shrink(8.0);
    let Some(excerpt) = &case.excerpt else {
        let size = grouped_count(case.incoming.bytes.len(), "byte");
        let words = format!("Not text: {size}");
        Label::new(words, plain(13.0), palette.muted).show_centre(ui, inner);
        return;
    };
    let line_height = inner.height() / excerpt.lines().count().max(1) as f32;
    let font = mono((line_height / 1.2).clamp(9.0, 15.0).floor());
    let painter = ui.painter().with_clip_rect(inner);
    painter.text(
        inner.min,
        Align2::LEFT_TOP,
        excerpt,
        font,
        ink(palette.text),
    );
}

fn picture(ui: &Ui, area: Rect, preview: &Preview, cache: &mut Texture) {
    let palette = ui.palette();
    fill_rect(ui, area, RADIUS, palette.backdrop);
    let (Some(pixels), Ok(reading)) = (&preview.picture, &preview.reading) else {
        Label::new("No maze yet", plain(13.0), palette.muted).show_centre(ui, area);
        return;
    };
    cache.take_if(|(number, _)| *number != preview.number);
    let (_, texture) = cache.get_or_insert_with(|| {
        let size = [pixels.width() as usize, pixels.height() as usize];
        let image = ColorImage::from_rgba_premultiplied(size, pixels.data());
        let texture = ui.load_texture("preview", image, TextureOptions::LINEAR);
        (preview.number, texture)
    });
    let fit = ((area.size() - Vec2::splat(16.0)) / texture.size_vec2()).min_elem();
    let shown = Rect::from_center_size(area.center(), texture.size_vec2() * fit);
    let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id(), shown, all, Color32::WHITE);
    stroke_rect(ui, shown, 0.0, (1.0, palette.wall), StrokeKind::Outside);

    let response = ui.interact(shown, ui.id().with("preview"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Preview"));
    if response.clicked()
        && let Some(pointer) = response.interact_pointer_pos()
    {
        let grid = reading.maze.lattice();
        let share = (pointer - shown.min) / shown.size();
        let point = grid.extent() * Point::new(share.x.into(), share.y.into());
        if let Some(cell) = grid.cell_at(point) {
            emit(ui, ReadingChange::Place(cell));
        }
    }
}

fn symbols(ui: &mut Ui, symbols: &[Symbol]) {
    const HEIGHT: f32 = 5.0 * (ROW + 3.0);
    if !Device::of(ui).is_small {
        ui.set_min_height(HEIGHT);
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    scrolling(HEIGHT).show_rows(ui, ROW, symbols.len(), |ui, shown| {
        for symbol in &symbols[shown] {
            symbol_row(ui, symbol);
        }
    });
}

/// A symbol, how often it occurs, and a button for each role that it could have.
fn symbol_row(ui: &mut Ui, symbol: &Symbol) {
    let palette = ui.palette();
    let mut area = row(ui, ROW);
    let name = match symbol.text.as_str() {
        " " => "space",
        text => text,
    };
    let colour = match symbol.role {
        Some(_) => palette.text,
        None => palette.danger,
    };
    Label::new(name, mono(14.0), colour).show_left(ui, area.cut_left(60.0));
    let count = format!("× {}", grouped(symbol.count as u64));
    Label::new(count, plain(12.0), palette.muted).show_left(ui, area.cut_left(64.0));
    area.cut_right(12.0);
    for (area, (role, title)) in columns::<4>(area).into_iter().zip(ROLES) {
        let button = Button::new(title).selected(symbol.role == Some(role));
        let give = ReadingChange::Give(symbol.text.clone(), role);
        button.small().at(area).emit(ui, give);
    }
}

fn tools(ui: &mut Ui, case: &ReviewedFile, preview: &Preview) {
    let summary = match (&preview.reading, preview.moves) {
        (Ok(reading), Some(moves)) => {
            let moves = grouped_count(moves, "move");
            format!("{} cells, solved in {moves}.", reading.maze.size())
        }
        (Ok(reading), None) => format!("{} cells, not solvable.", reading.maze.size()),
        (Err(_), _) if preview.symbols().is_empty() => {
            "There is nothing to choose here. The file needs mending.".to_owned()
        }
        (Err(_), _) => "Give each symbol its role.".to_owned(),
    };
    paragraph(ui, &summary, ui.palette().text);
    let press = Device::of(ui).input.choose("click", "tap");
    let words = format!("A {press} on the preview places:");
    paragraph(ui, &words, ui.palette().muted);
    let ends = [("The start", Role::Start), ("The goal", Role::Goal)];
    side_by_side(ui, &ends, |ui, &(name, role)| {
        Button::new(name)
            .enabled(preview.reading.is_ok())
            .selected(case.aim == role)
            .emit(ui, ReadingChange::Aim(role));
    });
    ui.add_space(6.0);
    let symbols = preview.symbols();
    let has = |role| symbols.iter().any(|symbol| symbol.role == Some(role));
    let has_digits = symbols.iter().any(|it| it.text.parse::<u8>().is_ok());
    ui.columns_const(|[left, right]| {
        Button::new("Swap walls and floor")
            .enabled(has(Role::Wall) || has(Role::Open) || preview.is_picture())
            .emit(left, ReadingChange::Swap);
        Button::new("Digits are costs")
            .enabled(has_digits)
            .selected(case.options.costs)
            .emit(right, ReadingChange::ToggleCosts);
    });
    if case.may_have_links() {
        link_rules(ui, case.options.links);
    }
}

fn link_rules(ui: &mut Ui, chosen: Option<LinkRule>) {
    menu(
        ui,
        "Floors and teleporters",
        chosen.is_some(),
        440.0,
        |ui| {
            for rule in LinkRule::ALL {
                let title = capitalised(rule.name());
                let detail = capitalised(rule.summary());
                let mut entry = MenuEntry::new(&title, chosen == Some(rule));
                entry.detail = &detail;
                entry.emit(ui, ReadingChange::Links(rule));
            }
        },
    );
}

fn footer(ui: &mut Ui, case: &ReviewedFile, preview: &Preview) {
    let mut area = row(ui, 30.0);
    let flags = case.options.flags().join(" ");
    Button::new("Open this maze")
        .at(area.cut_right(140.0))
        .primary()
        .enabled(preview.reading.is_ok())
        .emit(ui, ReadingChange::Accept);
    if case.may_be_mask() {
        Button::new("Use as an outline")
            .at(area.cut_right(146.0).cut_left(140.0))
            .tip("Carve a new maze in the shape of its dark part, or its #s")
            .emit(ui, ReadingChange::UseAsMask);
    }
    if is_narrow(ui) {
        area = row(ui, 30.0);
    }
    Button::new("Start again")
        .at(area.cut_right(112.0).cut_left(106.0))
        .enabled(!flags.is_empty())
        .emit(ui, ReadingChange::Reset);
    Button::new("Copy flags")
        .at(area.cut_right(106.0).cut_left(100.0))
        .enabled(!flags.is_empty())
        .emit(ui, CopyText(flags.clone()));
    if is_narrow(ui) {
        area = row(ui, 30.0);
    }
    let words = match flags.as_str() {
        "" => "Your choices show here as command-line flags.",
        flags => flags,
    };
    let label = Label::new(words, mono(12.0), ui.palette().muted);
    let label = label.wrapped(ui, area.width() - 8.0, 2);
    place(ui, area, Align2::LEFT_CENTER, label);
}
