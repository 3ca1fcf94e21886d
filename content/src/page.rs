//! A campaign as one page for a browser.
//!
//! Every page holds the same player, and its campaign between two comments. So any page can be the
//! player for another.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callout_core::format::Pack;
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::Error;
use crate::editions::{FIRST_EDITION, first_edition};
use crate::files::{beside_program, read_limited};

const PLAYER: &str = "callout.html";
const PLAYER_BYTES: usize = 32 << 20;
const BEGINS: &str = "<!--campaign-->";
const ENDS: &str = "<!--/campaign-->";
const BEST_COMPRESSION: u8 = 9;

/// The player that comes with this program.
pub fn usual_player() -> PathBuf {
    beside_program("web", PLAYER)
}

/// The page at `player`, with the campaign in `pack` in place of its own.
pub fn page(player: &Path, pack: &[u8]) -> Result<Vec<u8>, Error> {
    if !player.exists() {
        let cause =
            "there is no player here. It comes with each release, and `cargo xtask web` builds it";
        return Err(Error::unusable(player, cause));
    }
    let text = String::from_utf8(read_limited(player, PLAYER_BYTES)?).unwrap_or_default();
    let around =
        text.split_once(BEGINS).and_then(|(head, rest)| Some((head, rest.split_once(ENDS)?.1)));
    let (head, tail) = around.ok_or_else(|| Error::unusable(player, "it is not a Callout page"))?;

    let campaign = Pack::open(pack).map_err(Error::format(Path::new("the pack")))?.campaign();
    let (title, blurb) = campaign.as_ref().map_or(("Callout", ""), |it| (it.title, it.blurb));
    let title = html_escape::encode_text(title);
    let blurb = html_escape::encode_safe(blurb);
    let is_heir = campaign.is_some_and(|it| it.formerly.contains(&first_edition().campaign_id()));
    let earlier = if is_heir { block("first-edition", FIRST_EDITION) } else { String::new() };
    let page = format!(
        "{head}{BEGINS}\n<title>{title}</title>\n<meta name=\"description\" content=\"{blurb}\">\n\
         {}{earlier}{ENDS}{tail}",
        block("campaign", pack)
    );
    Ok(page.into())
}

/// Base64 has no character that means anything in HTML.
fn block(id: &str, bytes: &[u8]) -> String {
    let text = STANDARD.encode(compress_to_vec_zlib(bytes, BEST_COMPRESSION));
    format!("<script type=\"application/octet-stream\" id=\"{id}\">{text}</script>\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Build, samples, shipped_bytes};

    #[test]
    fn a_page_can_be_the_player_for_another_and_a_title_stays_text() {
        let folder = tempfile::tempdir().unwrap();
        let player = folder.path().join(PLAYER);
        assert!(page(&player, shipped_bytes()).unwrap_err().to_string().contains("no player here"));
        std::fs::write(&player, "<p>").unwrap();
        assert!(
            page(&player, shipped_bytes()).unwrap_err().to_string().contains("not a Callout page")
        );

        std::fs::write(&player, format!("<head>{BEGINS}{ENDS}</head>")).unwrap();
        let shipped = page(&player, shipped_bytes()).unwrap();
        let sly =
            "[campaign]\nid = 'sly'\ntitle = '</title><!--/campaign-->'\nblurb = '\"></script>'\n";
        let sly = Build::of(&samples::short_season(1).with_file("campaign.toml", sly));
        let sly = String::from_utf8(page(&player, &sly.into_bytes().unwrap()).unwrap()).unwrap();
        assert!(sly.contains("<title>&lt;/title&gt;&lt;!--/campaign--&gt;</title>"), "{sly:.200}");
        assert_eq!(sly.matches("</script>").count(), 1);

        std::fs::write(&player, sly).unwrap();
        assert!(page(&player, shipped_bytes()).unwrap() == shipped);
    }
}
