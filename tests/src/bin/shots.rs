//! Writes every screen in every layout as a PNG, with contact sheets.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use callout_screens::Layout;
use callout_tests::shots::{PARTS, layout_name};
use callout_tests::{Image, in_pseudo};
use clap::Parser;

/// One screen in the three layouts, side by side.
const ROW_WIDTH: usize = 1208;

/// Writes `PART-SCREEN-SIZE.png` for each screen, `sheet-PART.png` and `contact-sheet.png`.
#[derive(Parser)]
struct Arguments {
    /// The folder to write to.
    #[arg(long, default_value = "target/shots")]
    out: PathBuf,
    /// How many times to enlarge each screen.
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: u8,
    /// Use a longer, accented language, and report any English.
    #[arg(long)]
    pseudo: bool,
    /// Take only this part's screens.
    #[arg(value_parser = PARTS.iter().map(|(name, _)| *name).collect::<Vec<_>>())]
    part: Option<String>,
}

fn main() -> Result<()> {
    let Arguments { out, scale, pseudo, part: only } = Arguments::parse();
    let (mut everything, mut faults) = (Vec::new(), 0);
    for (part, take) in
        PARTS.iter().filter(|(name, _)| only.as_ref().is_none_or(|only| only == name))
    {
        let mut images = Vec::new();
        for layout in Layout::ALL {
            let shots = if pseudo { in_pseudo(|| take(layout)) } else { take(layout) };
            for (order, (screen, shot)) in shots.into_iter().enumerate() {
                let name = format!("{part}-{screen}-{}.png", layout_name(layout));
                for fault in shot.faults() {
                    eprintln!("{name}: {fault}");
                    faults += 1;
                }
                shot.image().save(out.join(name), scale.into())?;
                images.push((order, shot.image()));
            }
        }
        images.sort_by_key(|&(order, _)| order);
        let images: Vec<_> = images.into_iter().map(|(_, image)| image).collect();
        Image::sheet(&images, ROW_WIDTH).save(out.join(format!("sheet-{part}.png")), 1)?;
        everything.extend(images);
    }
    Image::sheet(&everything, 3 * ROW_WIDTH + 8).save(out.join("contact-sheet.png"), 1)?;
    println!("Wrote {} screens to {}", everything.len(), out.display());
    ensure!(faults == 0, "{faults} faults");
    Ok(())
}
