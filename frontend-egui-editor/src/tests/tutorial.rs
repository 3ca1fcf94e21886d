//! The tutorial in `docs/designing.md`, step by step, from New to a page.

use std::fs;

use callout_content::internal::edit::starter_files;
use callout_content::internal::page;
use callout_content::{Build, Code};
use callout_core::rig::{PropLook, Yard};
use callout_core::season::Rules;
use callout_core::story::Scene;
use callout_core::{Day, JobKey, Key as Id};
use callout_screens::internal::art::gallery;
use callout_screens::internal::engine::gfx::Name;
use egui::{Key, vec2};

use super::designer::Designer;

const JOB: &str = "nans-yard-fine-night";

#[test]
fn a_new_campaign_gains_a_yard_a_picture_and_a_scene_and_leaves_as_a_page() {
    let mut designer = Designer::at_the_welcome();
    start(&mut designer);
    lay_out_a_yard(&mut designer);
    write_its_job(&mut designer);
    break_it_and_mend_it(&mut designer);
    bring_in_a_picture(&mut designer);
    write_a_scene(&mut designer);

    designer.ctrl(Key::S);
    designer.click("Home view");
    designer.click("As a web page…");
    assert!(!designer.sees("To be written"));
    designer.choose("index.html");

    let build = Build::of(&designer.on_disk());
    assert_eq!(Vec::from_iter(build.check().iter().map(|it| it.code)), [Code::Untranslated]);
    let (pack, bytes) = (build.pack().unwrap(), build.bytes.as_ref().unwrap());
    let wanted = page::page(&designer.path("player.html"), bytes).unwrap();
    assert!(fs::read(designer.path("index.html")).unwrap() == wanted);
    assert_eq!(Rules::of(pack).unwrap().scripted(Day(3)), JobKey::of(JOB));
    let yard = pack.get::<Yard>(Id::of("nans-yard").into()).unwrap();
    assert_eq!((yard.anchors.len(), yard.props[1].look), (8, PropLook::of("urn")));
    assert!(gallery(pack).get(Name::of("rig/prop", "urn")).is_some());
    assert_eq!(
        pack.get::<Scene>(Id::of("about-nan").into()).unwrap().replies[0].says,
        "Of course."
    );
}

fn start(designer: &mut Designer) {
    designer.click("New from the starter…");
    designer.choose("campaign");
    designer.fill("title", "Nan's week");
    designer.fill("author", "me");
}

fn lay_out_a_yard(designer: &mut Designer) {
    designer.click("Lay out a yard");
    designer.add("yard", "Nan's yard");
    designer.expect("It can be won");
    let lawn = designer.find("Move Pine").rect().center_bottom() + vec2(-10.0, 70.0);
    designer.click("Place steel post");
    designer.click_at(lawn);
    designer.drag("Move Stake", vec2(40.0, 10.0));
    designer.click("Play beside the form");
    designer.expect("Day 1: Night");
    designer.click("Stop playing");
}

fn write_its_job(designer: &mut Designer) {
    designer.click_containing("`client`: players will read");
    designer.window.event(egui::Event::Text("Nan".into()));
    designer.settle();
    assert_eq!(designer.saved("job", JOB, "client"), Some("Nan".into()));
    designer.fill("brief", "Keep my beans dry, dear.");
    designer.fill("address", "3 Bean Row");
    designer.fill("fee", "90");
    designer.press(Key::Enter);
    designer.click("Spine view");
    designer.click("Job of night 3");
    designer.type_over("nans");
    designer.press(Key::Enter);
    designer.click_containing("can never appear");
    designer.fill("weight", "10");
    designer.press(Key::Enter);
    designer.fill("Search", "beans");
    designer.click("Nan");
}

fn break_it_and_mend_it(designer: &mut Designer) {
    designer.click("Pool view");
    designer.click("Set float");
    designer.fill("float", "5");
    designer.press(Key::Enter);
    designer.expect("and the budget is £5");
    designer.click("Suggest a fix");
    designer.click_containing("Apply: Raise this job's budget");
    designer.expect("It can be won");
    designer.click("Set float");
}

fn bring_in_a_picture(designer: &mut Designer) {
    let picture = starter_files().bytes("rig/prop/birdbath.png").unwrap().to_vec();
    fs::write(designer.path("urn.png"), picture).unwrap();
    designer.drop_file("urn.png");
    designer.click("A new prop look");
    designer.click("Use it");
    designer.click("Yards view");
    designer.click("Props drawer");
    designer.click("Place urn");
    designer.click("The yard");
}

fn write_a_scene(designer: &mut Designer) {
    designer.click("Story view");
    designer.add("scene", "About Nan");
    designer.fill("lines[0].says", "Could you look in on Nan?");
    designer.fill("replies[0].says", "Of course.");
    designer.fill("replies[1].says", "Not this week.");
    designer.click("Follow yes with a text");
    designer.fill("says", "Nan says that you were no trouble.");
    designer.click("What leads where");
    assert!(designer.has("Go to scene `about-nan`"));
}
