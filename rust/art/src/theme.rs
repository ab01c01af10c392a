//! The skins, and the colours that they give to text and controls.

use crate::colour::{Colour, rgb};

/// The setting in which the games are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Skin {
    #[default]
    Warehouse,
    Garden,
    Ice,
    /// Plain shapes in black, white and a few strong colours.
    Contrast,
}

impl Skin {
    pub const ALL: [Skin; 4] = [Skin::Warehouse, Skin::Garden, Skin::Ice, Skin::Contrast];
}

/// A skin by day or by night.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Theme {
    pub skin: Skin,
    pub dark: bool,
}

/// The colours of text and controls. `text`, `muted`, `accent` and `danger` can each be read on
/// `background`, `surface` and `highlight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub background: Colour,
    pub surface: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub outline: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub highlight: Colour,
    pub danger: Colour,
}

impl Theme {
    /// Every skin, light and dark.
    pub fn all() -> impl Iterator<Item = Theme> {
        Skin::ALL.into_iter().flat_map(|skin| [false, true].map(|dark| Theme { skin, dark }))
    }

    pub fn palette(self) -> Palette {
        let [background, surface, text, muted, outline, accent, on_accent, highlight, danger] =
            match (self.skin, self.dark) {
                (Skin::Warehouse, false) => [
                    0xfb_f4_e8, 0xff_ff_ff, 0x2b_2a_3d, 0x66_60_75, 0xdd_d2_c2, 0x21_5a_d4,
                    0xff_ff_ff, 0xe2_ec_ff, 0xb9_23_2f,
                ],
                (Skin::Warehouse, true) => [
                    0x19_1b_2b, 0x26_2a_40, 0xf4_f1_ea, 0xad_b0_c6, 0x43_49_65, 0xff_b4_54,
                    0x2b_1a_02, 0x45_39_2f, 0xff_90_88,
                ],
                (Skin::Garden, false) => [
                    0xf3_f8_e6, 0xff_ff_ff, 0x22_33_1f, 0x56_68_50, 0xcd_db_b9, 0x26_72_2f,
                    0xff_ff_ff, 0xdc_f0_c0, 0xb9_23_2f,
                ],
                (Skin::Garden, true) => [
                    0x11_1f_1a, 0x1c_30_28, 0xee_f6_e8, 0xa5_bf_ae, 0x3a_54_47, 0x9b_dc_6a,
                    0x12_26_0a, 0x2b_47_2c, 0xff_9c_92,
                ],
                (Skin::Ice, false) => [
                    0xdc_ec_fa, 0xff_ff_ff, 0x17_2c_45, 0x4b_62_7d, 0xbd_d3_e6, 0x14_5f_b5,
                    0xff_ff_ff, 0xcd_e6_fd, 0xb5_20_3a,
                ],
                (Skin::Ice, true) => [
                    0x0e_1a_30, 0x19_2a_47, 0xee_f6_ff, 0xa3_b9_d6, 0x36_4d_73, 0x7f_d0_ff,
                    0x06_22_3a, 0x1f_40_66, 0xff_9a_a2,
                ],
                (Skin::Contrast, false) => [
                    0xff_ff_ff, 0xff_ff_ff, 0x00_00_00, 0x30_30_30, 0x00_00_00, 0x00_30_b8,
                    0xff_ff_ff, 0xff_ee_80, 0x94_00_10,
                ],
                (Skin::Contrast, true) => [
                    0x00_00_00, 0x10_10_10, 0xff_ff_ff, 0xe0_e0_e0, 0xff_ff_ff, 0xff_e0_00,
                    0x00_00_00, 0x00_2a_70, 0xff_b0_a8,
                ],
            }
            .map(rgb);
        Palette { background, surface, text, muted, outline, accent, on_accent, highlight, danger }
    }
}
