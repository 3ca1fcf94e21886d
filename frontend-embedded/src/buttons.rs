//! The buttons, sampled every millisecond so that a slow frame loses no press.
//!
//! The app makes a held direction repeat, the same way on every device.

use core::cell::RefCell;

use callout_screens::{Button, Input};
use cortex_m::interrupt::{Mutex, free};
use embassy_rp::gpio::{self, Pull};
use embassy_rp::interrupt::InterruptExt;
use embassy_rp::{interrupt, pac};
use embassy_time::{Duration, block_for};
use heapless::Deque;

use crate::board::Pin;

/// The buttons that a handheld has, in the order that a board lists their pins.
pub(crate) const BUTTONS: [Button; 8] = {
    use Button::{A, B, Down, Left, Right, Up, X, Y};
    [Up, Down, Left, Right, A, B, X, Y]
};

/// embassy-time has the first of the timer's four alarms.
const ALARM: usize = 1;
const SAMPLE_MICROS: u32 = 1_000;
/// A change counts at once, and then the contact is ignored for this many samples while it bounces.
const BOUNCE_SAMPLES: u8 = 12;
const PULL_UP_TIME: Duration = Duration::from_micros(100);

struct Contact {
    pin: gpio::Input<'static>,
    is_down: bool,
    bouncing: u8,
}

struct Sampler {
    contacts: [Contact; BUTTONS.len()],
    inputs: Deque<Input, 16>,
}

static SAMPLER: Mutex<RefCell<Option<Sampler>>> = Mutex::new(RefCell::new(None));

/// The presses and releases that have not been dealt with.
pub(crate) struct Buttons(());

impl Buttons {
    /// Starts sampling. A button that is already down makes no press.
    pub(crate) fn start(pins: [Pin; BUTTONS.len()]) -> Self {
        let pins = pins.map(|pin| gpio::Input::new(pin, Pull::Up));
        block_for(PULL_UP_TIME);
        let contacts = pins.map(|pin| Contact { is_down: pin.is_low(), pin, bouncing: 0 });
        free(|lock| SAMPLER.borrow(lock).replace(Some(Sampler { contacts, inputs: Deque::new() })));

        pac::TIMER.inte().modify(|enabled| enabled.set_alarm(ALARM, true));
        interrupt::TIMER_IRQ_1.pend();
        // SAFETY: no critical section here relies on this interrupt being masked.
        unsafe { interrupt::TIMER_IRQ_1.enable() };
        Self(())
    }

    pub(crate) fn is_down(&self, button: Button) -> bool {
        let at = BUTTONS.iter().position(|&it| it == button);
        with(|sampler| Some(sampler.contacts[at?].is_down)) == Some(true)
    }

    pub(crate) fn has_input(&self) -> bool {
        with(|sampler| sampler.inputs.front().copied()).is_some()
    }

    /// The oldest press or release.
    pub(crate) fn take(&mut self) -> Option<Input> {
        with(|sampler| sampler.inputs.pop_front())
    }
}

fn with<T>(work: impl FnOnce(&mut Sampler) -> Option<T>) -> Option<T> {
    free(|lock| SAMPLER.borrow(lock).borrow_mut().as_mut().and_then(work))
}

impl Sampler {
    fn sample(&mut self) {
        for (contact, &button) in self.contacts.iter_mut().zip(&BUTTONS) {
            if contact.bouncing > 0 {
                contact.bouncing -= 1;
            } else if contact.pin.is_low() != contact.is_down {
                let input = if contact.is_down { Input::Release } else { Input::Press };
                // With the queue full, the change is simply seen again later.
                if self.inputs.push_back(input(button)).is_ok() {
                    contact.is_down = !contact.is_down;
                    contact.bouncing = BOUNCE_SAMPLES;
                }
            }
        }
    }
}

#[interrupt]
fn TIMER_IRQ_1() {
    free(|lock| {
        pac::TIMER.intr().write(|raised| raised.set_alarm(ALARM, true));
        let next = pac::TIMER.timerawl().read().wrapping_add(SAMPLE_MICROS);
        pac::TIMER.alarm(ALARM).write_value(next);
        SAMPLER.borrow(lock).borrow_mut().as_mut().map(Sampler::sample)
    });
}
