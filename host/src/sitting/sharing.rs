//! Shared runs: keeping those that the player finishes, taking in friends', and their tables.

use std::cmp::Reverse;

use callout_core::board::Job;
use callout_core::season::{Command, Game, Mode, Start};
use callout_screens::internal::engine::words::{Message, Untranslated, Word};
use callout_screens::internal::words::{desktop, runs as say};

use super::Sitting;
use super::menus::{Menu, ROWS};
use super::recorder::Recorder;
use crate::run::{Run, Verdict, is_one_night};
use crate::store::KeptRun;
use crate::{Errand, Save, Slot};

/// A run that the rules have played through.
#[derive(Clone)]
pub(super) struct Judged {
    kept: KeptRun,
    verdict: Verdict,
}

/// A row of a run's page.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Watch,
    Beat,
    CopyCode,
    CopyLink,
    Table,
    Forget,
}

/// One of the pages, with what its rows stand for.
#[derive(Clone)]
pub(super) enum Page {
    /// A way to paste, and then each start that has runs.
    Starts(Vec<Start>),
    Table(Vec<Judged>),
    Run(Judged),
    /// Which season a week is to replace.
    Replace(Judged),
}

impl Sitting<'_> {
    /// Follows a practice night, which may make a run.
    pub(super) fn note_practice(&mut self, command: Command) {
        if let Some(practice) = &mut self.practice {
            practice.note(command);
            let run = practice.run();
            self.keep_own(run);
        }
    }

    pub(super) fn begin_practice(&mut self) {
        self.practice = self.app.game().map(Recorder::begin);
    }

    /// Keeps a run that has just been finished, whose page waits for the title.
    pub(super) fn keep_own(&mut self, run: Option<Run>) {
        if let Some(judged) = run.and_then(|run| self.judged(KeptRun { run, is_own: true })) {
            self.add_run(&judged);
            self.waiting_run = Some(judged);
        }
    }

    pub(super) fn show_waiting_run(&mut self) {
        if let Some(judged) = self.waiting_run.take_if(|_| self.app.is_at_title()) {
            self.open_page(Page::Run(judged));
        }
    }

    /// Plays the run in `text` through the rules, and shows what it earns or why it is refused.
    pub fn open_code(&mut self, text: &str) {
        let pack = self.content.pack();
        match Run::from_text(text).and_then(|run| Ok((run.judge(pack)?, run))) {
            Ok((verdict, run)) => {
                let asked = run.clone();
                let is_own = self.store.ask(move |store| store.runs().has_own(&asked));
                let judged = Judged { kept: KeptRun { run, is_own }, verdict };
                self.add_run(&judged);
                self.keep();
                self.open_page(Page::Run(judged));
            }
            Err(refusal) => self.report(say::REFUSED, &refusal),
        }
        self.serve();
    }

    fn add_run(&mut self, judged: &Judged) {
        let kept = judged.kept.clone();
        if let Err(error) = self.store.ask(move |store| store.add_run(&kept)) {
            self.report(say::NOT_KEPT, &error);
        }
    }

    fn judged(&self, kept: KeptRun) -> Option<Judged> {
        Some(Judged { verdict: kept.run.judge(self.content.pack()).ok()?, kept })
    }

    /// The runs that were played on this very content, the newest first.
    fn runs(&self) -> Vec<KeptRun> {
        let (mut runs, hash) = (self.store.ask(|it| it.runs().all()), self.content.pack().hash());
        runs.retain(|kept| kept.run.pack() == hash);
        runs
    }

    /// The runs from `start`, the best first, and the earlier of two that tie.
    fn table(&self, start: Start) -> Vec<Judged> {
        let rivals = self.runs().into_iter().rev().filter(|kept| kept.run.start() == start);
        let mut table: Vec<_> = rivals.filter_map(|kept| self.judged(kept)).collect();
        table.sort_by_key(|judged| Reverse(judged.verdict));
        table
    }

    pub(super) fn list_runs(&mut self) {
        let mut starts = Vec::new();
        for start in self.runs().iter().map(|kept| kept.run.start()) {
            if !starts.contains(&start) && starts.len() < ROWS - 1 {
                starts.push(start);
            }
        }
        self.open_page(Page::Starts(starts));
    }

    fn choices(&self) -> Vec<Choice> {
        use Choice::{Beat, CopyCode, CopyLink, Forget, Table, Watch};
        let mut choices = vec![Watch, Beat, CopyCode, CopyLink, Table, Forget];
        choices.retain(|&choice| choice != CopyLink || self.library.frontend.has_links());
        choices
    }

    /// What a table is called.
    fn contest(&self, start: Start) -> String {
        match start.mode {
            Mode::Practice(job) => {
                self.text(self.content.pack().get::<Job>(job).map(|it| it.client))
            }
            _ if start.options.is_daily && Some(start.seed) == self.today => self.text(say::TODAYS),
            _ if start.options.is_daily => self.text(say::DAILY),
            _ => self.text(say::WEEK),
        }
    }

    fn score(&self, Verdict { is_won, score }: Verdict) -> String {
        if is_won { self.text(score) } else { self.text(say::lost(score)) }
    }

    fn open_page(&mut self, page: Page) {
        let (title, rows): (_, Vec<_>) = match &page {
            Page::Starts(starts) => {
                let row = |it: &Start| (self.contest(*it), self.text(desktop::replay(&it.seed)));
                let paste = (self.text(say::PASTE), String::new());
                (self.text(say::RUNS), [paste].into_iter().chain(starts.iter().map(row)).collect())
            }
            Page::Table(table) => {
                let row = |(place, judged): (usize, &Judged)| {
                    let name = &Untranslated(format!("{:04X}", judged.kept.run.name().0 >> 16));
                    let who = match judged.kept.is_own {
                        true => say::your_place(place),
                        false => say::friends_place(place, name),
                    };
                    (self.text(who), self.score(judged.verdict))
                };
                let title = table.first().map(|best| self.contest(best.kept.run.start()));
                (title.unwrap_or_default(), (1..).zip(table).map(row).collect())
            }
            Page::Run(judged) => {
                let (score, run) = (judged.verdict.score, &judged.kept.run);
                let title = match (judged.kept.is_own, judged.verdict.is_won) {
                    (_, false) => say::lost_run(score),
                    (true, _) => say::your_run(score),
                    (false, _) => say::friends_run(score),
                };
                let table = self.table(run.start());
                let place = 1 + table.iter().filter(|it| it.verdict > judged.verdict).count();
                let row = |choice| match choice {
                    Choice::Watch => (self.text(say::WATCH), self.contest(run.start())),
                    Choice::Beat => self.row(say::BEAT, desktop::replay(&run.start().seed)),
                    Choice::Table => {
                        self.row(say::TABLE, say::place(place, table.len().max(place)))
                    }
                    Choice::CopyCode => (self.text(say::COPY_CODE), String::new()),
                    Choice::CopyLink => (self.text(say::COPY_LINK), String::new()),
                    Choice::Forget => (self.text(say::FORGET), String::new()),
                };
                (self.text(title), self.choices().into_iter().map(row).collect())
            }
            Page::Replace(_) => {
                let stay = (self.text(desktop::STAY), String::new());
                (self.text(say::REPLACE), [stay].into_iter().chain(self.slot_rows()).collect())
            }
        };
        self.app.show_list(&title, rows);
        self.menu = Some(Menu::Sharing(page));
    }

    fn row(&self, label: Word, detail: Message<'_>) -> (String, String) {
        (self.text(label), self.text(detail))
    }

    /// Says what a code does and does not prove, under every page.
    pub(super) fn describe_run(&mut self) {
        let Some(Menu::Sharing(page)) = &self.menu else { return };
        let words = self.app.words();
        self.app.describe_row(|row| {
            Some(words.show(match page {
                Page::Starts(_) if row == 0 => say::PASTE_HELP,
                Page::Replace(_) => say::REPLACE_HELP,
                Page::Starts(_) | Page::Table(_) | Page::Run(_) => say::PROOF,
            }))
        });
    }

    pub(super) fn pick_shared(&mut self, page: Page, row: usize) {
        self.menu = Some(Menu::Sharing(page.clone()));
        match (page, row.checked_sub(1)) {
            (Page::Starts(_), None) => self.errands.push_back(Errand::Paste),
            (Page::Starts(starts), Some(at)) => self.open_table(starts[at]),
            (Page::Table(table), _) => {
                table.into_iter().nth(row).into_iter().for_each(|it| self.open_page(Page::Run(it)));
            }
            (Page::Run(judged), _) => self.choose(self.choices()[row], judged),
            (Page::Replace(judged), None) => self.open_page(Page::Run(judged)),
            (Page::Replace(judged), Some(at)) => self.begin_week(&judged.kept.run, Slot::ALL[at]),
        }
    }

    fn open_table(&mut self, start: Start) {
        self.open_page(Page::Table(self.table(start)));
    }

    fn choose(&mut self, choice: Choice, judged: Judged) {
        let (run, pack) = (judged.kept.run.clone(), self.content.pack());
        match choice {
            Choice::CopyCode => self.errands.push_back(Errand::CopyCode(run.code())),
            Choice::CopyLink => self.errands.push_back(Errand::CopyLink(run.code())),
            Choice::Table => self.open_table(run.start()),
            Choice::Forget => {
                self.store.ask(move |store| store.runs().forget(&run));
                self.list_runs();
            }
            Choice::Watch => {
                run.show(pack).into_iter().for_each(|show| self.watch(show));
                self.waiting_run = Some(judged);
            }
            Choice::Beat if is_one_night(run.start()) => {
                Game::new(pack, run.start()).into_iter().for_each(|game| self.app.play(game));
            }
            Choice::Beat => match self.spare_slot() {
                Some(slot) => self.begin_week(&run, slot),
                None => self.open_page(Page::Replace(judged)),
            },
        }
    }

    /// A slot that has no season left to play, the one in use before any other.
    fn spare_slot(&mut self) -> Option<Slot> {
        self.save();
        [self.slot()].into_iter().chain(Slot::ALL).find(|&slot| {
            let found = self.peek_at(slot);
            found.value.map_or(found.trouble.is_none(), |save| save.summary.finished)
        })
    }

    fn begin_week(&mut self, run: &Run, slot: Slot) {
        let (mut profile, seed) = (self.app.profile().clone(), run.start().seed);
        let start = run.start().ranked(Some(seed) == self.today && profile.has_ranked_try(seed));
        let game = Game::new(self.content.pack(), start).ok();
        let Some(save) = game.and_then(|game| Save::of(&game).ok()) else { return };
        if !self.save_before_leaving() {
            return self.app.tell(desktop::SEASON_STAYS);
        }
        profile.begin(start);
        self.load_profile(&profile);
        self.save_profile();
        self.use_slot(slot);
        self.take_up(slot);
        self.resume(&save);
        self.app.mention(desktop::playing_in_slot(&Untranslated(slot)));
    }
}
