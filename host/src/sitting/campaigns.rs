//! The Campaigns page, and files that the player hands to the game.

use std::fmt::Display;
use std::path::PathBuf;

use crate::Error;
use callout_core::season::CampaignId;

use super::Sitting;
use super::menus::Menu;
use super::opening::Opening;
use crate::{Content, Library};
use callout_core::format::Pack;
use callout_screens::internal::engine::words::{Message, Words};
use callout_screens::internal::words::desktop as say;

/// A row of the Campaigns page: content, or a file that would not load.
pub(super) type Listed = Result<Content, (PathBuf, Error)>;

impl<'p> Sitting<'p> {
    /// The shipped campaign, the packs in the data folder, any others that the program carries,
    /// and the one on the command line.
    fn campaigns(&self) -> Vec<Listed> {
        let added = self.store.ask(|store| store.added_packs());
        let load = |path: PathBuf| self.library.read_pack(&path).map_err(|error| (path, error));
        let mut all: Vec<_> = [Ok(self.library.shipped.clone())]
            .into_iter()
            .chain(added.into_iter().map(load))
            .chain(self.library.frontend.other_campaigns().into_iter().map(Ok))
            .collect();
        let is_listed = |named: &&Content| {
            all.iter().flatten().any(|it| it.bytes() == named.bytes() && it.id() == named.id())
        };
        all.extend(self.named.as_ref().filter(|named| !is_listed(named)).cloned().map(Ok));
        all
    }

    pub(super) fn find_campaign(&self, id: CampaignId) -> Option<Content> {
        self.campaigns_known_as(id).min_by_key(|it| it.id() != id)
    }

    /// The shipped campaign is remembered as no id, so a pack that shares its id comes before it.
    pub(super) fn find_last_played(&self, id: CampaignId) -> Option<Content> {
        self.campaigns_known_as(id).min_by_key(|it| (it.id() != id, it.is_shipped()))
    }

    /// Those that have `id`, or once had it.
    fn campaigns_known_as(&self, id: CampaignId) -> impl Iterator<Item = Content> {
        let is_it = move |it: &Content| it.id() == id || it.former_ids().contains(&id);
        self.campaigns().into_iter().flatten().filter(is_it)
    }

    pub(super) fn list_campaigns(&mut self) {
        self.page_campaigns(self.campaigns());
    }

    pub(super) fn page_campaigns(&mut self, campaigns: Vec<Listed>) {
        let playing = self.content;
        let row = |listed: &Listed| match listed {
            Ok(content) if is_same(content, playing) => (content.title(), self.text(say::PLAYING)),
            Ok(content) => (content.title(), String::new()),
            Err((path, _)) => (
                path.file_name().unwrap_or_default().display().to_string(),
                self.text(say::UNREADABLE),
            ),
        };
        self.app.show_list(
            &self.text(say::CAMPAIGNS),
            self.page(say::MORE_CAMPAIGNS, campaigns.iter().map(row)),
        );
        self.menu = Some(Menu::Campaigns(campaigns));
    }

    /// Says who made the campaign that has the focus, and what it is.
    pub(super) fn describe_campaign(&mut self) {
        if let Some(Menu::Campaigns(campaigns)) = &self.menu {
            let words = self.app.words();
            self.app.describe_row(|row| campaigns.get(row).map(|it| describe(it, words)));
        }
    }

    pub(super) fn choose_campaign(&mut self, campaigns: Vec<Listed>, row: usize) {
        match &campaigns[row] {
            Ok(content) if is_same(content, self.content) => return self.app.close_list(),
            // A folder may have been edited while another campaign was played.
            Ok(content) => match self.library.frontend.refresh(content) {
                Ok(content) => self.change_campaign(content),
                Err(error) => self.report(say::CAMPAIGN_HAS_ERRORS, &error),
            },
            Err((_, error)) => self.report(say::CAMPAIGN_REFUSED, error),
        }
        self.menu = Some(Menu::Campaigns(campaigns));
    }

    /// Goes over to `content`, which the game will start with next time too.
    fn change_campaign(&mut self, content: Content) {
        let id = (!content.is_shipped()).then(|| content.id());
        self.change_preferences(|preferences| preferences.campaign = id);
        self.leave_for(content);
    }

    /// Has the sitting go on with other content, once this season is safe.
    pub(super) fn leave_for(&mut self, content: Content) {
        if content.id() == self.content.id() || self.save_before_leaving() {
            self.next = Some(content);
        } else {
            self.app.tell(say::CAMPAIGN_STAYS);
        }
    }

    /// Puts a pack on the Campaigns page. It can be played even if that fails.
    pub(super) fn add_campaign(&mut self, content: &Content) {
        if content.folder().is_none() {
            let content = content.clone();
            if let Err(error) = self.store.ask(move |store| store.add_pack(&content)) {
                self.report(say::CAMPAIGN_NOT_ADDED, &error);
            }
        }
    }

    /// Opens a file that was dropped on the window: a campaign, a save or a replay.
    pub fn open_file<E: Display>(
        &mut self,
        read: impl FnOnce(&Library, Pack<'p>) -> Result<Opening<'p>, E>,
    ) {
        match read(&self.library, self.content.pack()) {
            Ok(Opening::Campaign(content)) => {
                self.add_campaign(&content);
                self.change_campaign(content);
            }
            Ok(opening) if self.save_before_leaving() => self.begin_with(opening),
            Ok(_) => self.app.tell(say::SEASON_STAYS),
            Err(error) => self.report(say::FILE_REFUSED, &error),
        }
        self.serve();
    }
}

fn is_same(one: &Content, other: &Content) -> bool {
    one.id() == other.id() && one.pack().hash() == other.pack().hash()
}

fn describe(listed: &Listed, words: Words<'_>) -> String {
    let Some(campaign) = listed.as_ref().ok().and_then(|content| content.pack().campaign()) else {
        let about = if listed.is_ok() { say::ANONYMOUS } else { say::SEE_WHAT_IS_WRONG };
        return words.show(about).to_string();
    };
    let credit: Message<'_> = match (campaign.author, campaign.version) {
        ("", "") => say::NO_AUTHOR.into(),
        ("", version) => say::version(version),
        (author, "") => say::author(author),
        (author, version) => say::author_and_version(author, version),
    };
    format!("{}\n{}", words.show(credit), words.show(campaign.blurb))
}
