//! A crowd's arrivals as a curve to drag, and how the jobs that use it fare.

use callout_content::internal::edit::Written;
use egui::{ScrollArea, Ui};
use egui_plot::{Bar, BarChart, GridMark};

use crate::command::Command;
use crate::desk::{Desk, elements, number};
use crate::theme;
use crate::widget::{Stage, chart, receipt};

const OPENING_HOUR: usize = 21;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    let Some(crowd) = desk.selected() else { return };
    ui.weak("Parties that arrive in each half hour. Drag a dot.");
    let parties = |at| number(crowd.value, &format!("arrivals.{at}")).unwrap_or_default();
    let tops: Vec<_> =
        elements(crowd.value, "arrivals").map(|(at, _)| [at as f64 + 0.5, parties(at)]).collect();
    let (count, busiest) = (tops.len(), tops.iter().map(|[_, it]| *it).fold(4.0, f64::max));

    let hours = move |_| {
        (0..=count).step_by(2).map(|at| GridMark { value: at as f64, step_size: 2.0 }).collect()
    };
    let plot = chart("arrivals", ui.available_height() * 0.55).x_grid_spacer(hours);
    let plot = plot.x_axis_formatter(|mark, _| clock(mark.value as usize));
    let stage = Stage::plot(
        ui,
        plot,
        "arrivals",
        [[-0.4, 0.0], [count as f64 + 0.4, busiest * 1.5]],
        |plot| {
            let bars = tops.iter().map(|&[x, parties]| Bar::new(x, parties).width(0.9));
            plot.bar_chart(BarChart::new("", bars.collect()).color(theme::PLUM));
        },
    );
    for (at, &top) in tops.iter().enumerate() {
        let (path, name) = (format!("arrivals.{at}"), format!("arrivals from {}", clock(at)));
        if let Some([_, parties]) = stage.handle(ui, &path, &name, top, theme::PLUM).moved {
            desk.set_numbers(&format!("Change {name}"), crowd, 1.0, &[(path, parties)]);
        }
    }

    jobs(ui, desk, crowd);
}

/// How each job with this crowd or venue fares.
pub(super) fn jobs(ui: &mut Ui, desk: &mut Desk<'_>, entry: Written<'_>) {
    ui.label(theme::legend(&format!("Jobs with this {}", entry.section.name)));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for job in desk.jobs_with(entry) {
            ui.horizontal(|ui| {
                if ui.link(&job.address.id).clicked() {
                    desk.send(Command::Reveal(job.address.clone(), String::new()));
                }
                if let Some((puzzle, it)) = desk.analysis.and_then(|it| it.receipt(&job.address.id))
                {
                    let (won, nights) = receipt::score(it);
                    let verdict = format!("the careful bot won {won} of {nights} nights");
                    ui.colored_label(receipt::colour(puzzle.is_admitted(it)), verdict);
                }
            });
        }
    });
}

fn clock(half_hours: usize) -> String {
    let hour = (OPENING_HOUR + half_hours / 2 - 1) % 12 + 1;
    format!("{hour}:{:02}", half_hours % 2 * 30)
}
