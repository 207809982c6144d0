//! What stands in the place of the source until there is one.

use bevy_egui::egui::{Align2, Rect, Shape, Stroke, Ui, vec2};

use crate::game::{
    platform::IN_BROWSER,
    widgets::{Cut, Label, Themed, bold, ink, plain},
};

/// A dashed frame that asks for a file.
pub(super) fn invitation(ui: &Ui, area: Rect) {
    let (title, words) = if IN_BROWSER {
        (
            "Drop your program here",
            "Python, C and C++ run in Code, under More modes. The installed Mazescope also runs \
             Java, and saves the run as a .trace file, which plays here.",
        )
    } else {
        (
            "Drop your program here",
            "A file or a folder of Python, C, C++ or Java, just as you wrote it. You will see each \
             push and pop, beside the line that made it.",
        )
    };
    let frame = area.shrink(6.0);
    let corners = [
        frame.left_top(),
        frame.right_top(),
        frame.right_bottom(),
        frame.left_bottom(),
        frame.left_top(),
    ];
    let stroke = Stroke::new(1.5, ink(ui.palette().muted));
    ui.painter()
        .extend(Shape::dashed_line(&corners, stroke, 8.0, 6.0));
    message(ui, frame, title, words);
}

/// A title and a paragraph, in the middle of `area`.
pub(super) fn message(ui: &Ui, area: Rect, title: &str, words: &str) {
    let palette = ui.palette();
    let size = vec2(area.width() - 40.0, area.height().min(240.0));
    let mut rest = Rect::from_center_size(area.center(), size.max(vec2(1.0, 1.0)));
    let top = rest.cut_top(rest.height() * 0.35);
    Label::new(title, bold(20.0), palette.text).show(ui, top, Align2::CENTER_BOTTOM);
    rest.cut_top(10.0);
    let rows = ((area.bottom() - rest.top()) / 18.0).max(1.0) as usize;
    let paragraph = Label::new(words, plain(14.0), palette.muted).centred();
    paragraph.show_rows(ui, rest, Align2::CENTER_TOP, rows);
}
