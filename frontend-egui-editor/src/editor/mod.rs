//! The whole window.

mod carry_out;
mod clash;
mod welcome;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{CentralPanel, Context, Id, Panel, Ui, ViewportCommand};

use crate::command::{Command, Next};
use crate::desk::Desk;
use crate::dialog::Dialog;
use crate::notice::Notice;
use crate::project::Project;
use crate::recent::Recent;
use crate::view::Views;
use crate::{inspector, menu, problems, theme};

/// The editor, apart from the window that shows it.
pub(crate) struct Editor {
    data: PathBuf,
    recent: Recent,
    project: Option<Project>,
    views: Views,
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

impl Editor {
    /// The size of window that it is laid out for.
    pub(crate) const WINDOW_SIZE: [f32; 2] = [1_440.0, 880.0];

    /// An editor with nothing open, which keeps its recent folders and unsaved edits in `data`.
    pub(crate) fn new(data: &Path) -> Self {
        Self {
            data: data.into(),
            recent: Recent::read(data),
            project: None,
            views: Views::default(),
            dialog: None,
            news: None,
            notice: None,
            waiting: Vec::new(),
            grip: [None; 2],
            title: String::new(),
        }
    }

    /// Opens a content folder in place of any that is open. Its content may be broken.
    pub(crate) fn open(&mut self, folder: &Path) -> anyhow::Result<()> {
        let (project, news) = Project::open(folder, &self.data)?;
        self.recent.note(project.session.folder());
        (self.project, self.views) = (Some(project), Views::default());
        self.dialog = news.map(|news| Dialog::Message("Unsaved edits", news));
        (self.news, self.notice) = (None, None);
        Ok(())
    }

    /// Whether something on show is still being worked out.
    #[cfg(test)]
    pub(crate) fn is_busy(&self) -> bool {
        self.project.as_ref().is_some_and(|project| project.analysis.is_running())
            || self.dialog.as_ref().is_some_and(Dialog::is_busy)
            || self.views.is_busy()
            || !self.waiting.is_empty()
    }

    /// Shows one frame, and carries out what was asked in it.
    pub(crate) fn show(&mut self, ui: &mut Ui) {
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
        Panel::top("menu").show(ui, |ui| menu.show(ui, &mut commands));
        if self.project.is_some() {
            self.show_project(ui, &mut commands);
        } else {
            CentralPanel::default()
                .show(ui, |ui| welcome::show(ui, &self.recent.folders, &mut commands));
        }
        self.dialog.take_if(|dialog| !dialog.show(&ctx, self.project.as_ref(), &mut commands));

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
        Panel::bottom("status").show(ui, |ui| {
            ui.horizontal(|ui| {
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
        let desk = &mut Desk {
            outline: session.outline(),
            revision: session.revision(),
            analysis: analysis.latest().map(Arc::as_ref),
            selection: &selection,
            jump: jump.as_deref(),
            notice: self.notice.as_ref(),
            commands,
        };
        let view = self.views.showing;
        Panel::left("views")
            .resizable(false)
            .exact_size(112.0)
            .show(ui, |ui| view.chooser(ui, desk));
        if view.has_form() {
            let panel = Panel::right("form").default_size(400.0).size_range(340.0..=700.0);
            panel.show(ui, |ui| inspector::show(ui, desk));
        }
        let panel = Panel::bottom("problems").resizable(true).default_size(110.0).min_size(60.0);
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
