//! Numbers to drag or type. Typing counts only once it is finished, since `1` is not meant by
//! somebody on the way to `1,250`.

use std::cell::Cell;
use std::ops::RangeInclusive;

use callout_content::internal::edit::{Action, Adjustment};
use callout_content::internal::schema::Unit;
use egui::emath::Numeric;
use egui::{DragValue, Key, Response, Ui};

use crate::desk::Desk;

/// A field's number, and what has been done to it. Any command finishes its typing.
pub(crate) fn number(
    ui: &mut Ui,
    desk: &Desk<'_>,
    shown: f64,
    unit: Unit,
    range: RangeInclusive<f64>,
) -> (Response, Option<Action>) {
    let (least, most, steps) = (*range.start(), *range.end(), f64::from(unit.steps));
    let (prefix, suffix) = match unit.name {
        "dollars" => (desk.currency.before.as_str(), desk.currency.after.clone()),
        "per cent" => ("", "%".into()),
        "kilonewtons" => ("", " kN".into()),
        "metres a second" => ("", " m/s".into()),
        "metres" => ("", " m".into()),
        "" | "pixels" => ("", String::new()),
        name => ("", format!(" {name}")),
    };
    let is_money = unit == Unit::DOLLARS;
    let range_help = format!("{prefix}{least}{suffix} to {prefix}{most}{suffix}");
    let in_steps = |number: f64| (number * steps).round() / steps;
    let (mut dragged, keyed) = (shown, Cell::new(None));
    // A value that is out of range stays as written until the designer changes it.
    let drag = DragValue::new(&mut dragged)
        .range(range)
        .clamp_existing_to_range(false)
        .speed(((most - least) / 400.0).clamp(0.1 / steps, 1.0))
        .prefix(prefix)
        .suffix(suffix)
        .custom_formatter(|it, _| match in_steps(it) {
            dollars if is_money && dollars.fract() != 0.0 => format!("{dollars:.2}"),
            other => other.to_string(),
        })
        // This hears each keystroke, and leaves the number alone.
        .custom_parser(|text| {
            keyed.set(Some(text.to_owned()));
            None
        });
    let id = ui.next_auto_id();
    let had_focus = ui.memory(|memory| memory.has_focus(id));
    let widget = ui.add(drag).on_hover_text(range_help);

    let store = id.with("typed");
    let typed = keyed.take().filter(|_| had_focus).or(ui.data_mut(|it| it.remove_temp(store)));
    let (is_cancelled, is_pressed) =
        ui.input(|input| (input.key_pressed(Key::Escape), input.pointer.any_pressed()));
    let is_left =
        !ui.memory(|memory| memory.has_focus(id)) || (is_pressed && !widget.contains_pointer());
    let action = match typed {
        _ if dragged != shown => Some(Action::Nudge(in_steps(dragged) - shown)),
        Some(typed) if !is_cancelled && (is_left || desk.is_interrupted()) => {
            widget.surrender_focus();
            Some(Action::Type(if is_money { desk.currency.stripped(&typed) } else { typed }))
        }
        Some(typed) if !is_cancelled => {
            ui.data_mut(|data| data.insert_temp(store, typed));
            None
        }
        _ => None,
    };
    (widget, action)
}

/// A whole number that is no field of its own.
pub(crate) fn whole<N: Numeric>(ui: &mut Ui, number: &mut N, range: RangeInclusive<N>) -> Response {
    let old = Some(number.to_f64());
    let read =
        |text: &str| Adjustment::parse(text, Unit::COUNT, 0.0).ok()?.applied(old, Unit::COUNT);
    let drag = DragValue::new(number).range(range).speed(0.1);
    ui.add(drag.update_while_editing(false).custom_parser(read))
}
