//! The one place where commands take effect.

use std::path::Path;

use anyhow::Context as _;
use callout_content::internal::csv::Sheet;
use callout_content::internal::{files, handheld, page, words};
use callout_content::{Error, Source};
use egui::{Context, Key, TextEdit, ViewportCommand};

use super::Editor;
use crate::command::{Command, Next};
use crate::dialog::{Dialog, PictureDialog, Transfer};
use crate::notice::Notice;
use crate::view::View;
use crate::widget::counted;

impl Editor {
    pub(super) fn carry_out_all(&mut self, ctx: &Context, commands: Vec<Command>) {
        let grip = [ctx.memory(egui::Memory::focused), ctx.dragged_id()];
        let was_gripping = std::mem::replace(&mut self.grip, grip);
        if ctx.input(|input| input.key_pressed(Key::Escape)) {
            self.cancel_typing(
                was_gripping[0].is_some_and(|id| TextEdit::load_state(ctx, id).is_some()),
            );
        }
        self.end_gesture_if(grip != was_gripping);
        for command in commands {
            ctx.request_repaint();
            if let Err(error) = self.carry_out(ctx, command) {
                self.dialog = Some(Dialog::refusal(&format!("{error:#}")));
            }
        }
        self.end_gesture_if(grip == [None, None]);
    }

    /// Escape takes back what was typed in a field. In a whole file's text it only leaves.
    fn cancel_typing(&mut self, was_typing: bool) {
        self.notice = None;
        if let Some(project) =
            self.project.as_mut().filter(|_| was_typing && self.views.showing != View::Text)
        {
            project.session.cancel_gesture();
        }
    }

    fn end_gesture_if(&mut self, has_ended: bool) {
        if let Some(project) = self.project.as_mut().filter(|_| has_ended) {
            project.session.end_gesture();
        }
    }

    fn carry_out(&mut self, ctx: &Context, command: Command) -> anyhow::Result<()> {
        let is_unsaved = self.project.as_ref().is_some_and(|it| !it.session.unsaved().is_empty());
        match command {
            Command::Ask(dialog) => self.dialog = Some(dialog),
            Command::Say(news) => self.say(news),
            Command::Complain(why) => self.news = Some((why, true)),
            Command::Transfer(Transfer::New(template), path) => {
                self.waiting.push(Command::Leave(Next::Create(template, path)));
            }
            Command::Transfer(Transfer::Open, path) => {
                self.waiting.push(Command::Leave(Next::Open(path)));
            }
            Command::Leave(next) if is_unsaved => self.dialog = Some(Dialog::Unsaved(next)),
            Command::Leave(next) => self.leave(ctx, &next, false)?,
            Command::Abandon { next, save } => self.leave(ctx, &next, save)?,
            Command::Transfer(transfer, path) => self.transfer(ctx, transfer, &path)?,
            command => self.edit(command)?,
        }
        Ok(())
    }

    fn edit(&mut self, command: Command) -> anyhow::Result<()> {
        let Some(project) = &mut self.project else { return Ok(()) };
        let session = &mut project.session;
        let mut news = None;
        // A number that is refused as the designer moves on must still be seen to be.
        self.notice.take_if(|_| {
            matches!(
                command,
                Command::Edit(..) | Command::Commit(..) | Command::Undo | Command::Redo
            )
        });
        match command {
            Command::Act(entries, path, action) => {
                let acted = session.outline().acted(&entries, &path, &action);
                self.notice = Notice::of(&entries, &path, &acted);
                let what = match entries.as_slice() {
                    [entry] => entry.to_string(),
                    all => counted(all.len(), all.first().map_or("", |entry| entry.section)),
                };
                let field = if path.is_empty() { "a key" } else { &path };
                let edited = session.outline().changed(acted.unwrap_or_default().changes)?;
                session.gesture(&format!("Change {field} of {what}"), edited);
            }
            Command::Edit(name, changes) => {
                session.gesture(&name, session.outline().changed(changes)?);
            }
            Command::Type { file, text } => {
                session
                    .gesture(&format!("Type in {file}"), session.outline().with_text(&file, &text));
            }
            Command::Commit(name, outline) => session.commit(&name, outline),
            Command::Undo | Command::Redo => {
                let before = session.outline().clone();
                if matches!(command, Command::Undo) {
                    news = session.history().undo_name().map(|name| format!("Undid: {name}"));
                    session.undo();
                } else {
                    news = session.history().redo_name().map(|name| format!("Redid: {name}"));
                    session.redo();
                }
                self.views.follow(session.outline().changes_since(&before));
            }
            Command::Link { path, names, bytes } => project.links.add(path, names, bytes),
            Command::Save => {
                project.save()?;
                news = Some(format!("Saved {}", project.session.folder().display()));
            }
            Command::Settle(side) => {
                let copy = session.settle(side)?;
                news = copy.map(|copy| format!("The other version is in {}", copy.display()));
            }
            command => {
                self.views.go(command);
                return Ok(());
            }
        }
        let refusal = self.notice.as_ref().and_then(Notice::as_news).filter(|_| news.is_none());
        self.news = news.map(|news| (news, false)).or(refusal.map(|it| (it, true)));
        Ok(())
    }

    fn leave(&mut self, ctx: &Context, next: &Next, save: bool) -> anyhow::Result<()> {
        if let Some(project) = self.project.as_mut().filter(|_| save) {
            project.save()?;
        }
        // The folder that is open stays so unless the next one can be read.
        match next {
            Next::Create(template, folder) => {
                template.source().as_new_campaign(folder).write_new(folder)?
            }
            Next::Open(folder) => drop(Source::read(folder)?),
            Next::Welcome => {}
            Next::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        self.project.take().map(crate::project::Project::close).transpose()?;
        match next {
            Next::Create(_, folder) | Next::Open(folder) => self.open(folder),
            Next::Welcome | Next::Quit => Ok(()),
        }
    }

    fn transfer(&mut self, ctx: &Context, transfer: Transfer, path: &Path) -> anyhow::Result<()> {
        let Some(project) = &self.project else { return Ok(()) };
        let needs_pack = matches!(
            transfer,
            Transfer::Pack | Transfer::PackUf2(_) | Transfer::Page | Transfer::SaveIn
        );
        if needs_pack && project.analysis.is_running() {
            self.waiting.push(Command::Transfer(transfer, path.into()));
            self.say("Waiting for the audit".into());
            return Ok(());
        }
        let (outline, source) = (project.session.outline(), project.session.outline().source());
        let bytes = match transfer {
            Transfer::Pack => project.pack()?.to_vec(),
            Transfer::PackUf2(game) => {
                let firmware = game.as_deref().map(handheld::read_firmware).transpose()?;
                handheld::wrap(project.pack()?, firmware.as_deref())?
            }
            Transfer::Page => page::page(&self.player, project.pack()?)?,
            Transfer::SheetOut(sheet) => sheet.export_as(path, outline)?,
            Transfer::WordsOut(tag) => {
                words::export(source, &source.draft(), Some(&tag)).map_err(Error::Content)?
            }
            Transfer::WordsIn => {
                let (name, bytes) =
                    (path.display().to_string(), files::read_limited(path, words::PO_BYTES)?);
                let import = words::import(source, &source.draft(), (&name, &bytes), None);
                let words::Import { file, bytes, translated, strings, .. } =
                    import.map_err(Error::Content)?;
                let edited = outline.updated(source.clone().with_file(&file, bytes));
                let news = format!("{file} now has {translated} of {strings} strings");
                self.waiting.extend([
                    Command::Commit(format!("Import {name}"), edited),
                    Command::Say(news),
                ]);
                return Ok(());
            }
            Transfer::PictureIn(name) => {
                let meant = (name.as_deref(), self.views.selection().first());
                let dialog = PictureDialog::new(ctx, path, outline, meant)?;
                self.dialog = Some(Dialog::Picture(Box::new(dialog)));
                return Ok(());
            }
            Transfer::SaveOut => self.views.play.save()?,
            Transfer::SaveUf2 => handheld::wrap(&self.views.play.save()?, None)?,
            Transfer::SheetIn(sheet) => {
                let bytes = files::read_limited(path, Sheet::BYTE_LIMIT)?;
                self.dialog = Some(Dialog::import(sheet, bytes));
                return Ok(());
            }
            Transfer::SaveIn => {
                self.views.showing = View::Play;
                let opened = self.views.play.open(project.pack()?, path);
                return opened.context("The save was not opened");
            }
            Transfer::New(_) | Transfer::Open => return Ok(()),
        };
        files::write_atomically(path, &bytes)?;
        self.say(format!("Wrote {}", path.display()));
        Ok(())
    }
}
