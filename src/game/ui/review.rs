//! The dialog for a doubtful or refused file: the file, a preview, and each symbol's role.

use bevy::prelude::{InMut, Local, Res, ResMut};
use bevy_egui::egui::{
    Align2, Color32, ColorImage, Rect, ScrollArea, Sense, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, WidgetType, pos2,
};

use super::dialogs::modal;
use crate::{
    format::{Role, Symbol},
    game::{
        model::{Actions, CopyText, Show},
        modes::review::{Case, Preview, ReadingChange, Review},
        widgets::{
            Button, Label, ROW,
            areas::{Cut, columns},
            paragraph, place, row,
            style::{Device, RADIUS, Themed, ink, mono, plain},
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
#[derive(Default)]
pub(super) struct Uploaded(Option<(u64, TextureHandle)>);

pub(super) fn review(
    InMut(ui): InMut<Ui>,
    review: Res<Review>,
    mut uploaded: Local<Uploaded>,
    mut actions: ResMut<Actions>,
) {
    let Some((case, preview)) = review
        .case
        .as_ref()
        .and_then(|case| Some((case, case.preview.as_ref()?)))
    else {
        uploaded.0 = None;
        return;
    };
    let actions = &mut *actions;
    let height = (ui.max_rect().height() - 400.0)
        .min(ui.max_rect().width() * 0.35)
        .clamp(120.0, 280.0);
    let is_closed = modal(
        ui,
        &format!("Is this {}?", case.incoming.name),
        860.0,
        |ui| {
            findings(ui, preview);
            let [left, right] = columns(row(ui, height));
            file(ui, left, case);
            picture(ui, right, preview, &mut uploaded, actions);
            if is_narrow(ui) {
                symbols(ui, actions, preview.symbols());
                tools(ui, actions, case, preview);
            } else {
                ui.columns_const(|[left, right]| {
                    symbols(left, actions, preview.symbols());
                    tools(right, actions, case, preview);
                });
            }
            footer(ui, actions, case, preview);
        },
    );
    if is_closed {
        actions.push(Show::CloseDialog);
    }
}

fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < 640.0
}

/// In a box of one height, so that nothing moves under the pointer as the reading changes.
fn findings(ui: &mut Ui, preview: &Preview) {
    let palette = ui.palette();
    let label = match &preview.reading {
        Err(error) => Label::new(
            format!("{}.", capitalised(&error.without_flags())),
            plain(13.0),
            palette.danger,
        ),
        Ok(reading) if reading.doubts.is_empty() => {
            Label::new("Nothing is in doubt now.", plain(13.0), palette.text)
        }
        Ok(reading) => {
            let guesses: Vec<String> = reading
                .doubts
                .iter()
                .map(|doubt| format!("{}.", capitalised(&doubt.guess)))
                .collect();
            Label::new(guesses.join(" "), plain(13.0), palette.waiting_text)
        }
    };
    let rows = if is_narrow(ui) { 4 } else { 2 };
    let area = row(ui, 17.0 * rows as f32);
    place(
        ui,
        area,
        Align2::LEFT_TOP,
        label.wrapped(ui, area.width(), rows),
    );
}

fn file(ui: &Ui, area: Rect, case: &Case) {
    let palette = ui.palette();
    ui.painter()
        .rect_filled(area, RADIUS, ink(palette.backdrop));
    let inner = area.shrink(8.0);
    let Some(excerpt) = &case.excerpt else {
        let words = format!(
            "Not text: {}",
            grouped_count(case.incoming.bytes.len(), "byte")
        );
        Label::new(words, plain(13.0), palette.muted).show(ui, inner, Align2::CENTER_CENTER);
        return;
    };
    let size = (inner.height() / excerpt.lines().count().max(1) as f32 / 1.2)
        .clamp(9.0, 15.0)
        .floor();
    let painter = ui.painter().with_clip_rect(inner);
    painter.text(
        inner.min,
        Align2::LEFT_TOP,
        excerpt,
        mono(size),
        ink(palette.text),
    );
}

fn picture(ui: &Ui, area: Rect, preview: &Preview, uploaded: &mut Uploaded, actions: &mut Actions) {
    let palette = ui.palette();
    ui.painter()
        .rect_filled(area, RADIUS, ink(palette.backdrop));
    let (Some(pixels), Ok(reading)) = (&preview.picture, &preview.reading) else {
        Label::new("No maze yet", plain(13.0), palette.muted).show(ui, area, Align2::CENTER_CENTER);
        return;
    };
    uploaded.0.take_if(|(number, _)| *number != preview.number);
    let (_, texture) = uploaded.0.get_or_insert_with(|| {
        let image = ColorImage::from_rgba_premultiplied(
            [pixels.width() as usize, pixels.height() as usize],
            pixels.data(),
        );
        (
            preview.number,
            ui.ctx()
                .load_texture("preview", image, TextureOptions::LINEAR),
        )
    });
    let fit = ((area.size() - Vec2::splat(16.0)) / texture.size_vec2()).min_elem();
    let shown = Rect::from_center_size(area.center(), texture.size_vec2() * fit);
    ui.painter().image(
        texture.id(),
        shown,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
    ui.painter()
        .rect_stroke(shown, 0.0, (1.0, ink(palette.wall)), StrokeKind::Outside);

    let response = ui.interact(shown, ui.id().with("preview"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Preview"));
    if let Some(pointer) = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())
    {
        let grid = reading.maze.lattice();
        let share = (pointer - shown.min) / shown.size();
        let point = grid.extent() * Point::new(share.x.into(), share.y.into());
        actions.extend(
            grid.cell_at(point)
                .map(|cell| ReadingChange::Place(cell).into()),
        );
    }
}

fn symbols(ui: &mut Ui, actions: &mut Actions, symbols: &[Symbol]) {
    const HEIGHT: f32 = 5.0 * (ROW + 3.0);
    let palette = ui.palette();
    if !Device::of(ui).is_small {
        ui.set_min_height(HEIGHT);
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    ScrollArea::vertical()
        .max_height(HEIGHT)
        .min_scrolled_height(HEIGHT)
        .show_rows(ui, ROW, symbols.len(), |ui, shown| {
            for symbol in &symbols[shown] {
                let mut area = row(ui, ROW);
                let name = if symbol.text == " " {
                    "space"
                } else {
                    &symbol.text
                };
                let colour = if symbol.role.is_some() {
                    palette.text
                } else {
                    palette.danger
                };
                Label::new(name, mono(14.0), colour).show(
                    ui,
                    area.cut_left(60.0),
                    Align2::LEFT_CENTER,
                );
                Label::new(
                    format!("× {}", grouped(symbol.count as u64)),
                    plain(12.0),
                    palette.muted,
                )
                .show(ui, area.cut_left(64.0), Align2::LEFT_CENTER);
                area.cut_right(12.0);
                for (area, (role, title)) in columns::<4>(area).into_iter().zip(ROLES) {
                    let button = Button::new(title)
                        .small()
                        .at(area)
                        .selected(symbol.role == Some(role));
                    button.emit(ui, actions, ReadingChange::Give(symbol.text.clone(), role));
                }
            }
        });
}

fn tools(ui: &mut Ui, actions: &mut Actions, case: &Case, preview: &Preview) {
    let summary = match (&preview.reading, preview.moves) {
        (Ok(reading), Some(moves)) => format!(
            "{} cells, solved in {}.",
            reading.maze.size(),
            grouped_count(moves, "move")
        ),
        (Ok(reading), None) => format!("{} cells, not solvable.", reading.maze.size()),
        (Err(_), _) if preview.symbols().is_empty() => {
            "There is nothing to choose here. The file needs mending.".to_owned()
        }
        (Err(_), _) => "Give each symbol its role.".to_owned(),
    };
    paragraph(ui, &summary, ui.palette().text);
    let is_read = preview.reading.is_ok();
    paragraph(
        ui,
        Device::of(ui).input.choose(
            "A click on the preview places:",
            "A tap on the preview places:",
        ),
        ui.palette().muted,
    );
    ui.columns_const(|[left, right]| {
        Button::new("The start")
            .enabled(is_read)
            .selected(case.aim == Role::Start)
            .emit(left, actions, ReadingChange::Aim(Role::Start));
        Button::new("The goal")
            .enabled(is_read)
            .selected(case.aim == Role::Goal)
            .emit(right, actions, ReadingChange::Aim(Role::Goal));
    });
    ui.add_space(6.0);
    let has = |role| {
        preview
            .symbols()
            .iter()
            .any(|symbol| symbol.role == Some(role))
    };
    let has_digits = preview
        .symbols()
        .iter()
        .any(|symbol| symbol.text.parse::<u8>().is_ok());
    ui.columns_const(|[left, right]| {
        Button::new("Swap walls and floor")
            .enabled(has(Role::Wall) || has(Role::Open) || preview.is_picture())
            .emit(left, actions, ReadingChange::Swap);
        Button::new("Digits are costs")
            .enabled(has_digits)
            .selected(case.options.costs)
            .emit(right, actions, ReadingChange::ToggleCosts);
    });
}

fn footer(ui: &mut Ui, actions: &mut Actions, case: &Case, preview: &Preview) {
    let mut area = row(ui, 30.0);
    let flags = case.options.flags().join(" ");
    Button::new("Open this maze")
        .at(area.cut_right(140.0))
        .selected(true)
        .enabled(preview.reading.is_ok())
        .emit(ui, actions, ReadingChange::Accept);
    if case.may_be_mask() {
        Button::new("Use as an outline")
            .at(area.cut_right(146.0).cut_left(140.0))
            .tip("Carve a new maze in the shape of its dark part, or its #s")
            .emit(ui, actions, ReadingChange::UseAsMask);
    }
    if is_narrow(ui) {
        area = row(ui, 30.0);
    }
    Button::new("Start again")
        .at(area.cut_right(112.0).cut_left(106.0))
        .enabled(!flags.is_empty())
        .emit(ui, actions, ReadingChange::Reset);
    Button::new("Copy flags")
        .at(area.cut_right(106.0).cut_left(100.0))
        .enabled(!flags.is_empty())
        .emit(ui, actions, CopyText(flags.clone()));
    if is_narrow(ui) {
        area = row(ui, 30.0);
    }
    let words = if flags.is_empty() {
        "Your choices show here as command-line flags.".to_owned()
    } else {
        flags
    };
    let label =
        Label::new(words, mono(12.0), ui.palette().muted).wrapped(ui, area.width() - 8.0, 2);
    place(ui, area, Align2::LEFT_CENTER, label);
}
