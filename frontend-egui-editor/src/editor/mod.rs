//! The whole window.

mod carry_out;
mod clash;
mod welcome;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use callout_content::internal::page;
use egui::{CentralPanel, Context, Frame, Id, Margin, Panel, Ui, ViewportCommand};

use crate::command::{Command, Next};
use crate::currency::Currency;
use crate::desk::Desk;
use crate::dialog::{Dialog, Transfer};
use crate::notice::Notice;
use crate::project::Project;
use crate::recent::Recent;
use crate::thumbnail::Thumbnails;
use crate::view::{Speaker, Views};
use crate::{inspector, menu, problems, theme};

/// Room for a progress bar, so that nothing moves when one comes and goes.
const STATUS_HEIGHT: f32 = 24.0;

/// The editor, apart from the window that shows it.
pub struct Editor {
    data: PathBuf,
    /// The page whose player goes into exported pages.
    pub(crate) player: PathBuf,
    recent: Recent,
    project: Option<Project>,
    views: Views,
    welcome: welcome::Welcome,
    thumbnails: Thumbnails,
    dialog: Option<Dialog>,
    /// The last thing worth saying, and whether it was a failure.
    news: Option<(String, bool)>,
    notice: Option<Notice>,
    /// Commands for the next frame.
    waiting: Vec<Command>,
    /// The widgets being typed in and dragged. A gesture ends when they change.
    grip: [Option<Id>; 2],
    title: String,
}

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

impl Editor {
    /// The size of window that it is laid out for.
    pub const WINDOW_SIZE: [f32; 2] = [1_440.0, 880.0];

    /// An editor with nothing open, which keeps its recent folders and unsaved edits in `data`.
    pub fn new(data: &Path) -> Self {
        Self {
            data: data.into(),
            player: page::usual_player(),
            recent: Recent::read(data),
            project: None,
            views: Views::default(),
            welcome: welcome::Welcome::default(),
            thumbnails: Thumbnails::default(),
            dialog: None,
            news: None,
            notice: None,
            waiting: Vec::new(),
            grip: [None; 2],
            title: String::new(),
        }
    }

    /// This editor, with the game heard on the system's usual device.
    #[must_use]
    pub fn with_sound(mut self) -> Self {
        self.views.play.speaker = Speaker::plugged_in();
        self
    }

    /// What the game is sounding.
    #[cfg(test)]
    pub(crate) fn speaker(&self) -> &Speaker {
        &self.views.play.speaker
    }

    /// Opens a content folder in place of any that is open. Its content may be broken.
    pub fn open(&mut self, folder: &Path) -> anyhow::Result<()> {
        let (project, news) = Project::open(folder, &self.data)?;
        self.recent.note(project.session.folder());
        let before = std::mem::take(&mut self.views);
        self.views.play.speaker = before.play.speaker;
        (self.project, self.thumbnails) = (Some(project), Thumbnails::default());
        self.dialog = news.map(|news| Dialog::Message("Unsaved edits", news));
        (self.news, self.notice) = (None, None);
        Ok(())
    }

    /// Whether something on show is still being worked out.
    pub fn is_busy(&self) -> bool {
        self.project.as_ref().is_some_and(|project| project.analysis.is_running())
            || self.dialog.as_ref().is_some_and(Dialog::is_busy)
            || self.views.is_busy()
            || !self.waiting.is_empty()
    }

    /// Whether the receipts and problems on show are of the content as it is now.
    pub fn is_checked(&self) -> bool {
        self.project.as_ref().is_some_and(|project| project.fresh().is_some())
    }

    /// Shows one frame, and carries out what was asked in it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if self.title.is_empty() {
            theme::apply(&ctx);
        }
        let mut commands = std::mem::take(&mut self.waiting);
        if self.project.is_some() && ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            commands.push(Command::Leave(Next::Quit));
        }
        let menu = menu::Menu {
            project: self.project.as_ref(),
            selection: self.views.selection(),
            recent: &self.recent.folders,
            has_keys: self.dialog.is_none(),
        };
        commands.extend(dropped(&ctx, self.project.is_some()));
        Panel::top("menu").frame(bar()).show(ui, |ui| menu.show(ui, &mut commands));
        if self.project.is_some() {
            self.show_project(ui, &mut commands);
        } else {
            CentralPanel::default()
                .show(ui, |ui| self.welcome.show(ui, &self.recent.folders, &mut commands));
        }
        self.dialog.take_if(|dialog| !dialog.show(&ctx, self.project.as_ref(), &mut commands));

        self.views.play.end_frame();
        self.carry_out_all(&ctx, commands);
        match self.project.as_mut().map(|project| project.tend(&ctx)) {
            Some(Ok(Some(news))) => self.say(news),
            Some(Err(error)) => self.news = Some((format!("{error:#}"), true)),
            _ => {}
        }
        self.retitle(&ctx);
    }

    fn show_project(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some(Project { session, analysis, .. }) = &mut self.project else { return };
        Panel::bottom("status").frame(bar()).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.set_height(STATUS_HEIGHT);
                match session.unsaved().len() {
                    0 => ui.weak("All changes saved"),
                    _ => ui.colored_label(theme::WARNING, "Unsaved changes"),
                };
                ui.separator();
                analysis.progress(ui, "Auditing");
                if let Some((news, has_failed)) = &self.news {
                    let colour = if *has_failed { theme::ERROR } else { theme::PALE };
                    ui.add(egui::Label::new(egui::RichText::new(news).color(colour)).truncate());
                }
            });
        });
        if let [first, others @ ..] = session.clashes() {
            let panel = Panel::top("clash").resizable(false);
            panel.show(ui, |ui| clash::show(ui, first, others.len(), commands));
        }

        let (selection, jump) = self.views.begin_frame(session.outline());
        let currency = Currency::of(session.outline());
        let desk = &mut Desk {
            folder: session.folder(),
            currency: &currency,
            thumbnails: &self.thumbnails,
            outline: session.outline(),
            revision: session.revision(),
            analysis: analysis.latest().map(Arc::as_ref),
            selection: &selection,
            jump: jump.as_deref(),
            notice: self.notice.as_ref(),
            commands,
        };
        let view = self.views.showing;
        let rail = Frame::NONE.fill(theme::RAIL).inner_margin(Margin::symmetric(6, 0));
        let panel = Panel::left("views").resizable(false).exact_size(132.0).frame(rail);
        panel.show(ui, |ui| view.chooser(ui, desk));
        self.views.show_list(ui, desk);
        if view.has_form() {
            let panel = Panel::right("form").default_size(372.0).size_range(340.0..=700.0);
            panel.show(ui, |ui| {
                self.views.show_corner(ui, desk);
                inspector::show(ui, desk);
            });
        }
        let panel = Panel::bottom("problems").resizable(true).default_size(78.0).min_size(28.0);
        panel.show(ui, |ui| problems::show(ui, desk));
        CentralPanel::default().show(ui, |ui| self.views.show(ui, desk));
    }

    fn say(&mut self, news: String) {
        self.news = Some((news, false));
    }

    fn retitle(&mut self, ctx: &Context) {
        let title =
            self.project.as_ref().map_or("Callout editor".into(), |Project { session, .. }| {
                let mark = if session.unsaved().is_empty() { "" } else { "*" };
                format!("{mark}{} - Callout editor", session.folder().display())
            });
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

fn bar() -> Frame {
    Frame::NONE.fill(theme::RAIL).inner_margin(Margin::symmetric(8, 3))
}

/// What a file or a folder that has been dropped on the window asks for.
fn dropped(ctx: &Context, has_project: bool) -> Option<Command> {
    let path = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))?;
    let transfer = match path.extension().map(|it| it.to_ascii_lowercase()) {
        _ if path.is_dir() || !has_project => Transfer::Open,
        Some(extension) if extension == "po" => Transfer::WordsIn,
        _ => Transfer::PictureIn(None),
    };
    Some(Command::Transfer(transfer, path))
}
