//! Every string of the board and the story, drawn on its screen in every layout. The nights and
//! the town have such tests of their own.

use std::collections::BTreeSet;

use callout_content::season::Bot;
use callout_content::shipped_pack;
use callout_core::board::{Job, Slot, Tier};
use callout_core::season::{Card, Ending, Game, Mode, Phase, Refusal, Remark, Rules, Text};
use callout_core::{Cents, Day, JobKey};
use callout_screens::internal::engine::palette::{Mood, Palette};
use callout_screens::internal::{Preview, draw_card};
use callout_screens::{Button, Layout};
use callout_tests::{Playtester, Shot, game_where};

use super::{START, player_where};

/// More pages than any document has.
const MOST_PAGES: usize = 8;

/// What was read in one test, and what was wrong with it. Every fault is reported at once.
#[derive(Default)]
struct Proofreader {
    lines: Vec<String>,
    faults: BTreeSet<String>,
}

impl Proofreader {
    fn read(&mut self, shot: &Shot) {
        self.faults.extend(shot.faults().iter().map(|fault| format!("{:?}: {fault}", shot.layout)));
        self.lines.extend(shot.lines.iter().map(|line| line.text.clone()));
    }

    /// Reads a page, and turns it with `button` for as long as `has_more` says.
    fn read_pages(
        &mut self,
        player: &mut Playtester<'_>,
        button: Button,
        has_more: impl Fn(&Shot) -> bool,
    ) {
        for _ in 0..MOST_PAGES {
            let shot = player.wait(1_000).shot();
            self.read(&shot);
            if !has_more(&shot) {
                return;
            }
            player.press(&[button]);
        }
        panic!("the pages never end: {}", player.shot().text());
    }

    /// Checks that all of each text has been read since the last call, though a page may break it.
    fn expect<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) {
        let read = std::mem::take(&mut self.lines).join(" ");
        for text in texts {
            let mut words = read.split_whitespace();
            if !text.split_whitespace().all(|wanted| words.any(|word| word.contains(wanted))) {
                self.faults.insert(format!(
                    "{text:?} cannot be read on {:?}…",
                    &read[..read.floor_char_boundary(60)]
                ));
            }
        }
    }

    fn finish(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

fn cards() -> Vec<Card<'static>> {
    let rules = Rules::of(shipped_pack()).unwrap();
    let card = |job: JobKey| Card::at_list_price(&rules, job, Slot::Showcase).unwrap();
    shipped_pack().keys::<Job>().map(card).collect()
}

fn is_not_last_page(shot: &Shot) -> bool {
    let numbers = shot
        .lines
        .iter()
        .rev()
        .find_map(|line| line.text.strip_prefix("Page ")?.split_once(" of "));
    numbers.is_some_and(|(page, pages)| page != pages)
}

#[test]
fn every_job_fits_its_card() {
    // The wide board's cards are the narrowest.
    let (mut reader, layout) = (Proofreader::default(), Layout::Square);
    for card in cards() {
        let draw = |canvas: &mut callout_screens::internal::Canvas<'_>| {
            draw_card(canvas, layout.screen(), shipped_pack(), &card);
        };
        reader.read(&Shot::take(layout, Palette::new(Mood::default()), draw));
        let labels = card.job.constraints.iter().map(|constraint| constraint.label());
        let money = [Cents::dollars(card.pay.top().0 / 100), card.pay.fee, card.exposure.total()]
            .map(|amount| amount.to_string());
        let names = [card.job.client, card.site_name, card.challenge_name];
        reader.expect(labels.chain(names).chain(money.iter().map(String::as_str)));
    }
    reader.finish();
}

#[test]
fn every_job_and_remark_fits_its_sheet() {
    let (mut reader, cards) = (Proofreader::default(), cards());
    let referred = cards.iter().map(|card| (card, card.job.after.map(|referral| referral.says)));
    let remembered = shipped_pack().all::<Remark>().filter_map(|(_, remark)| {
        Some((cards.iter().find(|card| card.job.site == remark.site)?, Some(remark.says)))
    });
    let sheets: Vec<_> = referred.chain(remembered).collect();
    for layout in Layout::ALL {
        let mut player = player_where(layout, |_| true);
        for &(card, remark) in &sheets {
            player.app.preview(Preview::Sheet(card, remark));
            reader.read_pages(&mut player, Button::X, is_not_last_page);
            let (job, lines) = (&card.job, card.quote.lines().iter().chain(card.exposure.lines()));
            let conditions = job.constraints.iter().map(|constraint| constraint.says());
            let remark = remark.map(|says| says.replace("{rank}", player.game().tier().name));
            reader.expect(
                [job.client, job.address, job.brief]
                    .into_iter()
                    .chain(remark.as_deref())
                    .chain(conditions)
                    .chain(lines.map(|line| line.label)),
            );
        }
    }
    reader.finish();
}

#[test]
fn every_constraint_fits_the_invoice_and_the_refusal() {
    let mut reader = Proofreader::default();
    for card in cards().iter().filter(|card| !card.job.constraints.is_empty()) {
        let start = START.in_mode(Mode::Practice(card.key));
        let game = game_where(Bot::Careful, start, |game| game.phase() == Phase::Invoice);
        for layout in Layout::ALL {
            let mut player = Playtester::playing(game.clone(), layout);
            player.press(&[Button::A]);
            reader.read_pages(&mut player, Button::Right, is_not_last_page);
            reader.expect(card.job.constraints.iter().map(|constraint| constraint.says()));
            for constraint in &card.job.constraints {
                player
                    .app
                    .toast(Refusal::Client { client: card.job.client, says: constraint.says() });
                reader.read(&player.wait(300).shot());
                reader.expect([constraint.says()]);
            }
        }
    }
    reader.finish();
}

#[test]
fn every_text_and_ending_can_be_read_to_its_end() {
    let mut reader = Proofreader::default();
    for layout in Layout::ALL {
        let mut player = player_where(layout, |_| true);
        for (_, text) in shipped_pack().all::<Text>() {
            player.app.preview(Preview::Text(&text));
            reader.read_pages(&mut player, Button::A, |shot| shot.says("Next text"));
            reader.expect([text.from, text.says]);
        }
        for (_, ending) in shipped_pack().all::<Ending>() {
            player.app.preview(Preview::Ending(&ending));
            reader.read_pages(&mut player, Button::A, |shot| shot.says("Read on"));
            reader.expect([ending.title, ending.says, "Nights won"]);
        }
    }
    reader.finish();
}

#[test]
fn every_rank_fits_the_letterhead_over_a_full_board() {
    let mut reader = Proofreader::default();
    for layout in Layout::ALL {
        for (_, tier) in shipped_pack().all::<Tier>() {
            let game =
                Game::new(shipped_pack(), START.on(Day(10)).with_standing(tier.from)).unwrap();
            let next = game.next_tier().map(|next| next.name);
            reader.read(&Playtester::playing(game, layout).go_to_board().shot());
            reader.expect([tier.name].into_iter().chain(next));
        }
    }
    reader.finish();
}
