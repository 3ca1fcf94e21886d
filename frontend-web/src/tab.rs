//! The game in one tab.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use callout_core::season::Phase;
use callout_core::{Day, Seed};
use callout_host::{Content, Errand, Library, Memory, Opening, Sitting, Storage};
use callout_screens::internal::words::{desktop, hint, runs, web as say};
use callout_screens::sound::{Ambience, Synth};
use callout_screens::{Button, Input, Layout, Point};

use crate::browser::{Browser, FULLSCREEN, OPEN};
use crate::export::{self, Download};
use crate::protocol::{Effect, Keeping, Message, Outbox};
use crate::reading::Reading;

/// An empty file, which says that the player knows that the browser may clear their saves.
const WARNED: &str = "warned";

/// What the page hands over before the game starts.
#[derive(Default)]
pub(crate) struct Preparing {
    files: Arc<Memory>,
    first_edition: Option<&'static [u8]>,
    campaign: Option<&'static Content>,
}

impl Preparing {
    pub(crate) fn handle(
        &mut self,
        message: Message,
        bytes: &[u8],
        out: &mut Outbox,
    ) -> Option<Tab> {
        match message {
            Message::FirstEdition => self.first_edition = Some(bytes.to_vec().leak()),
            Message::Campaign => match Content::shipped(bytes, self.first_edition) {
                Ok(content) => {
                    out.push(Effect::Database { name: format!("callout:{}", content.id()) });
                    self.campaign = Some(Box::leak(Box::new(content)));
                }
                Err(cause) => out.push(Effect::Fault { cause: cause.to_string() }),
            },
            Message::Stored { name, written } => {
                self.files.restore(name.into(), time(written), bytes.into());
            }
            Message::Start { seed, layout, now, has_links, code } => {
                let (content, files) = (self.campaign?, self.files.clone());
                let browser = Box::leak(Box::new(Browser { has_links }));
                let library = Library::new(browser, files.clone(), PathBuf::new(), content.clone());
                files.set_time(Duration::from_millis(now));
                let (seed, opening) =
                    (Seed(seed.into()), code.map_or(Opening::Title, Opening::Code));
                let sitting = Sitting::start(content, layout.into(), seed, library, opening);
                return Some(Tab::new(sitting, files));
            }
            _ => {}
        }
        None
    }
}

pub(crate) struct Tab {
    /// Absent only while one campaign gives way to another.
    sitting: Option<Sitting<'static>>,
    surroundings: Surroundings,
}

/// All of a tab that outlasts a change of campaign.
struct Surroundings {
    files: Arc<Memory>,
    keeping: Keeping,
    key_names: Vec<String>,
    is_fullscreen: bool,
    synth: Synth,
    /// The picture as the game draws it, in palette indices.
    indices: Vec<u8>,
    downloads: Vec<Download>,
    /// The page's own words as they were last sent.
    words: String,
}

impl Tab {
    fn new(sitting: Sitting<'static>, files: Arc<Memory>) -> Self {
        let surroundings = Surroundings {
            files,
            keeping: Keeping::Unpromised,
            key_names: Vec::new(),
            is_fullscreen: false,
            synth: Synth::new(),
            indices: vec![0; Layout::Wide.pixels()],
            downloads: Vec::new(),
            words: String::new(),
        };
        Self { sitting: Some(sitting), surroundings }
    }

    pub(crate) fn handle(&mut self, message: Message, bytes: &[u8], out: &mut Outbox) {
        let Some(mut sitting) = self.sitting.take() else { return };
        while let Some(next) = sitting.take_next() {
            // A pack is under a megabyte, and a player opens few in one visit.
            let next: &Content = Box::leak(Box::new(next));
            sitting = Sitting::take_over(sitting.hand_over(next), next);
        }
        self.surroundings.act(&mut sitting, message, bytes, out);
        self.surroundings.follow_up(&mut sitting, out);
        self.sitting = Some(sitting);
    }
}

impl Surroundings {
    fn act(&mut self, sitting: &mut Sitting<'_>, message: Message, bytes: &[u8], out: &mut Outbox) {
        match message {
            Message::Press(button) => sitting.input(Input::Press(Button::ALL[button])),
            Message::Release(button) => sitting.input(Input::Release(Button::ALL[button])),
            Message::Point(x, y) => sitting.input(Input::Point(Point::new(x, y))),
            Message::Click(x, y) => sitting.input(Input::Click(Point::new(x, y))),
            Message::Unclick => sitting.input(Input::Unclick),
            Message::Wheel(notches) => sitting.input(Input::Wheel(notches)),
            Message::Digit(digit) => sitting.input(Input::Digit(digit)),
            Message::FocusLost => sitting.input(Input::FocusLost),
            Message::KeyNames(names) => self.key_names = names,
            Message::Layout(size) => sitting.app_mut().set_layout(size.into()),
            Message::Fullscreen(is_on) => self.is_fullscreen = is_on,
            Message::NoFullscreen => sitting.app_mut().mention(say::NO_FULLSCREEN),
            Message::Frame { elapsed, now } => self.frame(sitting, elapsed, now, out),
            Message::Sound(count) => {
                let mut samples = vec![0; count];
                self.synth.fill(&mut samples);
                let bytes = Vec::from_iter(samples.into_iter().flat_map(i16::to_le_bytes));
                let samples = out.attach(&bytes);
                out.push(Effect::Sound { samples });
            }
            Message::Read => {
                out.push(Effect::Reading(Reading::of(sitting.app(), self.screen(sitting))))
            }
            Message::Open(name) => {
                sitting
                    .open_file(|library, pack| Opening::of(Path::new(&name), bytes, library, pack));
            }
            Message::Code(text) => sitting.open_code(&text),
            Message::Copied => sitting.app_mut().mention(runs::COPIED),
            Message::Keeping(keeping) => self.hear_from_database(sitting, keeping),
            Message::Campaign
            | Message::FirstEdition
            | Message::Stored { .. }
            | Message::Start { .. } => {}
        }
    }

    fn screen(&mut self, sitting: &Sitting<'_>) -> &mut [u8] {
        &mut self.indices[..sitting.app().layout().pixels()]
    }

    fn frame(&mut self, sitting: &mut Sitting<'_>, elapsed_ms: u32, now: u64, out: &mut Outbox) {
        self.files.set_time(Duration::from_millis(now));
        sitting.tell_time(time(now));
        sitting.advance(elapsed_ms);
        sitting.set_switch(FULLSCREEN, self.is_fullscreen);
        let names = Button::ALL.iter().copied().zip(self.key_names.iter().map(String::as_str));
        sitting.app_mut().set_key_names(&Vec::from_iter(names));
        self.warn_of_clearing(sitting);
        self.send_words(sitting, out);

        let has_cue = sitting.sound(&mut self.synth);
        let (app, volumes) = (sitting.app(), sitting.app().volumes());
        if (has_cue || app.ambience() != Ambience::Silence) && volumes.music + volumes.effects > 0 {
            out.push(Effect::Audible);
        }
        if sitting.is_running() {
            out.push(Effect::Running);
        }
        if sitting.app_mut().take_redraw() {
            let (app, indices) = (sitting.app(), self.screen(sitting));
            app.draw_rows(indices, 0);
            let colours = app.palette().rgb888().map(|[r, g, b]| [r, g, b, u8::MAX]);
            let pixels = out.attach_with(4 * indices.len(), |room| {
                for (pixel, &index) in room.as_chunks_mut().0.iter_mut().zip(&*indices) {
                    *pixel = colours[usize::from(index) % colours.len()];
                }
            });
            out.push(Effect::Picture { pixels, width: app.layout().width() });
        }
    }

    /// Sends them at first, and again when the language changes.
    fn send_words(&mut self, sitting: &Sitting<'_>, out: &mut Outbox) {
        let screen = sitting.text(say::SCREEN);
        if screen != self.words {
            self.words.clone_from(&screen);
            let [ok, cancel, crashed] =
                [hint::OK, say::CANCEL, say::CRASHED].map(|it| sitting.text(it));
            let buttons = callout_host::BUTTON_JOBS.map(|job| sitting.text(job)).into();
            out.push(Effect::Words { screen, ok, cancel, crashed, buttons });
        }
    }

    /// No page can tell that its window is private. So the player is told once, on the first
    /// morning with a night's work to lose, unless the browser has promised to keep it.
    fn warn_of_clearing(&self, sitting: &mut Sitting<'_>) {
        let app = sitting.app();
        let game = app.game().filter(|_| sitting.is_playing() && !app.is_paused());
        if game.is_some_and(|game| game.day() > Day::FIRST && game.phase() == Phase::Morning)
            && self.keeping == Keeping::Unpromised
            && self.files.facts(WARNED.as_ref()).is_none()
            && self.files.write(WARNED.as_ref(), &[]).is_ok()
        {
            sitting.app_mut().tell(say::UNPROMISED);
        }
    }

    /// The player is told when saving stops working and when it starts again, not at each try.
    fn hear_from_database(&mut self, sitting: &mut Sitting<'_>, keeping: Keeping) {
        let (before, app) = (std::mem::replace(&mut self.keeping, keeping), sitting.app_mut());
        match keeping {
            _ if keeping == before => {}
            Keeping::Blocked => app.tell(say::BLOCKED),
            Keeping::Full => app.tell(say::FULL),
            Keeping::Failing => app.tell(say::FAILING),
            Keeping::OtherTab => app.tell(say::OTHER_TAB),
            _ if matches!(before, Keeping::Full | Keeping::Failing) => {
                app.mention(desktop::SAVING_WORKS_AGAIN);
            }
            Keeping::Promised | Keeping::Unpromised => {}
        }
    }

    /// Passes on all that the message has led to.
    fn follow_up(&mut self, sitting: &mut Sitting<'_>, out: &mut Outbox) {
        while let Some(errand) = sitting.take_errand() {
            self.run(sitting, errand, out);
        }
        if self.keeping == Keeping::OtherTab && !sitting.app().has_notice() {
            out.push(Effect::Reload);
        }
        for (path, file) in self.files.take_changes() {
            let name = path.display().to_string();
            let effect = match file {
                Some((written, bytes)) => {
                    let written =
                        written.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
                    Effect::Store { name, written: written as u64, bytes: out.attach(&bytes) }
                }
                None => Effect::Remove { name },
            };
            out.push(effect);
        }
    }

    fn run(&mut self, sitting: &mut Sitting<'_>, errand: Errand, out: &mut Outbox) {
        let copy = |code, link| Effect::Copy { code, link, prompt: sitting.text(say::COPY_PROMPT) };
        let effect = match errand {
            Errand::Entry(FULLSCREEN) => Effect::ToggleFullscreen,
            Errand::Entry(OPEN) => Effect::AskForFile,
            Errand::Entry(_) => return self.downloads = export::list(sitting),
            Errand::Picked(row) => {
                let (name, bytes) = &self.downloads[row];
                Effect::Download { name: name.clone(), bytes: out.attach(bytes) }
            }
            Errand::CopyCode(code) => copy(code, false),
            Errand::CopyLink(code) => copy(code, true),
            Errand::Paste => Effect::AskForCode { prompt: sitting.text(say::PASTE_PROMPT) },
        };
        out.push(effect);
    }
}

fn time(ms_since_1970: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(ms_since_1970)
}
