//! Runs `curve.rs` on each curve, in each version of arkworks whose feature is on.

use std::io::Write;
use std::process::{Command, Stdio};

/// Runs `eccel convert`, which must be on the PATH.
fn convert(options: &str, input: &str) -> String {
    let mut child = Command::new("eccel")
        .arg("convert")
        .args(options.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the eccel command should be on the PATH");
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

macro_rules! version {
    ($feature:literal, $ec:ident, $ff:ident, $serialize:ident, $($curve:ident::$engine:ident),*) => {$(
        #[cfg(feature = $feature)]
        mod $curve {
            use ::{$curve as curve, $ec as ark_ec, $ff as ark_ff, $serialize as ark_serialize};
            use curve::$engine as Engine;
            const NAME: &str = stringify!($engine);
            include!("curve.rs");
        }
    )*};
}

version! { "arkworks-04", ec_04, ff_04, serialize_04,
    bls12_377_04::Bls12_377, bls12_381_04::Bls12_381, bn254_04::Bn254
}
version! { "arkworks-05", ec_05, ff_05, serialize_05,
    bls12_377_05::Bls12_377, bls12_381_05::Bls12_381, bn254_05::Bn254
}
version! { "arkworks-06", ec_06, ff_06, serialize_06,
    bls12_377_06::Bls12_377, bls12_381_06::Bls12_381, bn254_06::Bn254
}

/// Before 0.6, the flag alone makes a point infinite.
#[cfg(feature = "arkworks-05")]
#[test]
fn the_flag_overrides_the_coordinates() {
    use ::bn254_05::{g1::G1_GENERATOR_X, g1::G1_GENERATOR_Y, Fr, G1Affine};
    let g = G1Affine::new(G1_GENERATOR_X, G1_GENERATOR_Y);
    let mut flagged = g;
    flagged.infinity = true;
    assert_eq!(eccel::msm(&[flagged, g], &[Fr::from(1); 2]).unwrap(), g);
}
