//! The dialog that shows the link which Share has copied.

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::{Align2, Ui};

use super::dialogs::{dialog_button, modal};
use crate::{
    game::{
        model::{Clipboard, CopyText, Dialog, Interface, Shared, Sharing},
        widgets::{Label, RADIUS, Themed, emit, fill_rect, mono, paragraph, row},
    },
    support::words::{capitalised, grouped},
};

/// Some chat and mail programs cut a longer link.
const SAFE_LENGTH: usize = 2000;

const WITHOUT_SITE: &str = "Paste it into Mazescope, or put it after the address of a site that \
                            hosts the game. With --site, links come with that address.";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Copied {
    #[default]
    Link,
    Frame,
}

pub(super) fn share(
    InMut(ui): InMut<Ui>,
    mut copied: Local<Copied>,
    interface: Res<Interface>,
    sharing: Res<Sharing>,
    clipboard: Res<Clipboard>,
) {
    let (Some(Dialog::Share), Some(shared)) = (interface.dialog, &sharing.latest) else {
        *copied = Copied::Link;
        return;
    };
    modal(ui, "Share", 480.0, |ui| {
        let (what, text) = match (*copied, &shared.frame) {
            (Copied::Frame, Some(html)) => ("HTML that shows this view in a page of yours", html),
            _ => ("a link to exactly this view", &shared.link),
        };
        let news = match *clipboard {
            Clipboard::Waiting => format!("Copying {what}…"),
            Clipboard::Copied => format!("Copied: {what}."),
            Clipboard::Refused => format!("The clipboard did not take {what}."),
        };
        paragraph(ui, &news, ui.palette().text);
        excerpt(ui, text);
        cautions(ui, shared, &sharing);
        ui.add_space(6.0);
        ui.columns_const(|[left, right]| {
            let mut copy_button = |ui: &mut Ui, name, which, text: &String| {
                let button = dialog_button(name).selected(*copied == which);
                if ui.add(button).clicked() {
                    *copied = which;
                    emit(ui, CopyText(text.clone()));
                }
            };
            copy_button(left, "Copy the link", Copied::Link, &shared.link);
            if let Some(html) = &shared.frame {
                copy_button(right, "Copy for a page", Copied::Frame, html);
            }
        });
    });
}

fn excerpt(ui: &mut Ui, text: &str) {
    let palette = ui.palette();
    let area = row(ui, 74.0);
    fill_rect(ui, area, RADIUS, palette.backdrop);
    let head: String = text.chars().take(400).collect();
    let words = Label::new(head, mono(12.0), palette.text).unbroken();
    words.show_rows(ui, area.shrink(8.0), Align2::LEFT_CENTER, 4);
}

fn cautions(ui: &mut Ui, shared: &Shared, sharing: &Sharing) {
    let palette = ui.palette();
    if let Some(refusal) = &shared.refusal {
        let words = format!("{}.", capitalised(refusal));
        paragraph(ui, &words, palette.waiting_text);
    }
    if shared.link.len() > SAFE_LENGTH {
        let length = grouped(shared.link.len() as u64);
        let words = format!("It has {length} characters, which some chat programs cut short.");
        paragraph(ui, &words, palette.waiting_text);
    }
    let words = if sharing.site.is_known() {
        "The maze travels inside the link. Nothing is uploaded."
    } else {
        WITHOUT_SITE
    };
    paragraph(ui, words, palette.muted);
}
