//! The handhelds, and how each is wired. The pin types make the compiler check each function.

use callout_screens::Layout;
use embassy_rp::adc::Channel;
use embassy_rp::gpio::{AnyPin, Pull};
use embassy_rp::pwm::{Config, Pwm};
use embassy_rp::{Peri, Peripherals};

use crate::battery::Battery;
use crate::panel::{Bus, SpiMode, Voltages, Wiring};
use crate::speaker::Transducer;

/// A pin with no job yet.
pub(crate) type Pin = Peri<'static, AnyPin>;

/// Which board this is, padded with zeroes. One build serves them all: `cargo xtask firmware`
/// writes each name here in turn.
#[unsafe(no_mangle)]
static CALLOUT_BOARD: [u8; 16] = *b"picosystem\0\0\0\0\0\0";

/// The parts of a handheld.
pub(crate) struct Board {
    pub(crate) name: &'static str,
    /// How to make it appear as a USB drive.
    pub(crate) usb_loader: &'static str,
    pub(crate) panel: Wiring,
    /// The panel's tearing signal.
    pub(crate) tearing: Option<Pin>,
    pub(crate) backlight: Pwm<'static>,
    /// Up, down, left, right, A, B, X and Y, each to ground.
    pub(crate) buttons: [Pin; 8],
    pub(crate) speaker: Option<(Transducer, Pwm<'static>)>,
    pub(crate) battery: Option<Battery>,
}

impl Board {
    /// The board that this image was stamped for, unless no board has that name.
    pub(crate) fn stamped(p: Peripherals) -> Option<Self> {
        // SAFETY: it is a plain static. The read is volatile because the stamp comes after linking.
        let stamp = unsafe { (&raw const CALLOUT_BOARD).read_volatile() };
        match stamp.split(|&byte| byte == 0).next()? {
            b"picosystem" => Some(picosystem(p)),
            b"pico-lcd13" => Some(pico_lcd13(p)),
            b"picopad" => Some(picopad(p)),
            _ => None,
        }
    }
}

macro_rules! pins {
    ($p:ident: $($pin:ident),*) => { [$($p.$pin.into()),*] };
}

/// Sources disagree about what GPIO2 does here, so it stays an input.
fn picosystem(p: Peripherals) -> Board {
    Board {
        name: "Pimoroni PicoSystem",
        usb_loader: "Plug into a computer, switch on holding X",
        panel: Wiring {
            layout: Layout::Square,
            madctl: 0x04,
            voltages: Some(Voltages { gate: 0x14, common: 0x25 }),
            bus: Bus::spi0(p.SPI0, p.PIN_6, p.PIN_7, SpiMode::Zero),
            select: p.PIN_5.into(),
            data_or_command: p.PIN_9.into(),
            reset: p.PIN_4.into(),
        },
        tearing: Some(p.PIN_8.into()),
        backlight: Pwm::new_output_a(p.PWM_SLICE6, p.PIN_12, Config::default()),
        buttons: pins![p: PIN_23, PIN_20, PIN_22, PIN_21, PIN_18, PIN_19, PIN_17, PIN_16],
        speaker: Some((
            Transducer::Piezo,
            Pwm::new_output_b(p.PWM_SLICE5, p.PIN_11, Config::default()),
        )),
        battery: Some(Battery::new(p.ADC, Channel::new_pin(p.PIN_26, Pull::None))),
    }
}

fn pico_lcd13(p: Peripherals) -> Board {
    Board {
        name: "Waveshare Pico-LCD-1.3",
        usb_loader: "Plug into a computer holding BOOTSEL",
        panel: Wiring {
            layout: Layout::Square,
            madctl: 0x70,
            voltages: Some(Voltages { gate: 0x35, common: 0x19 }),
            bus: Bus::spi1(p.SPI1, p.PIN_10, p.PIN_11, SpiMode::Zero),
            select: p.PIN_9.into(),
            data_or_command: p.PIN_8.into(),
            reset: p.PIN_12.into(),
        },
        tearing: None,
        backlight: Pwm::new_output_b(p.PWM_SLICE6, p.PIN_13, Config::default()),
        buttons: pins![p: PIN_2, PIN_18, PIN_16, PIN_20, PIN_15, PIN_17, PIN_19, PIN_21],
        speaker: None,
        battery: None,
    }
}

fn picopad(p: Peripherals) -> Board {
    /// Any slower, and the backlight is heard in the speaker.
    const BACKLIGHT_HZ: u32 = 22_050;
    const DIODE_MILLIVOLTS: u32 = 311;

    let mut backlight = Config::default();
    backlight.top = (embassy_rp::clocks::clk_sys_freq() / BACKLIGHT_HZ - 1) as u16;
    // A Pico W needs GPIO25 high to sense its supply. On a plain Pico that is only the LED.
    let battery = Battery::new(p.ADC, Channel::new_pin(p.PIN_29, Pull::None))
        .behind_diode(DIODE_MILLIVOLTS)
        .switched_by(p.PIN_25.into());
    Board {
        name: "Pajenicko Picopad",
        usb_loader: "Plug into a computer holding BOOTSEL",
        panel: Wiring {
            layout: Layout::Landscape,
            madctl: 0x60,
            voltages: None,
            bus: Bus::spi0(p.SPI0, p.PIN_18, p.PIN_19, SpiMode::Three),
            select: p.PIN_21.into(),
            data_or_command: p.PIN_17.into(),
            reset: p.PIN_20.into(),
        },
        tearing: None,
        backlight: Pwm::new_output_a(p.PWM_SLICE0, p.PIN_16, backlight),
        buttons: pins![p: PIN_4, PIN_5, PIN_3, PIN_2, PIN_7, PIN_6, PIN_9, PIN_8],
        speaker: Some((
            Transducer::Coil,
            Pwm::new_output_b(p.PWM_SLICE7, p.PIN_15, Config::default()),
        )),
        battery: Some(battery),
    }
}
