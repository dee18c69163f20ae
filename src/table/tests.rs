use std::path::Path;

use super::*;

const KNOWN: [Known; 5] = [
    Known { name: "flexion.target", unit: "rad", wanted: true },
    Known { name: "superior.load", unit: "N", wanted: true },
    Known { name: "varus.load", unit: "N.m", wanted: true },
    Known { name: "ligament.ACL.strain_offset", unit: "", wanted: true },
    Known { name: "varus.value", unit: "rad", wanted: false },
];
const CLEAN: &str = "time,flexion.target [deg],superior.load [N]\n0,0,50\n0.5,-12.25,1250.5\n";

fn load(bytes: impl AsRef<[u8]>, mappings: &[&str]) -> Result<Bound> {
    let mappings: Vec<_> = mappings.iter().map(|text| text.parse().unwrap()).collect();
    Ok(bind(&[Table::parse(bytes.as_ref(), "t.csv")?], &KNOWN, &mappings)?.remove(0))
}

#[track_caller]
fn assert_clean(bytes: impl AsRef<[u8]>, mappings: &[&str]) -> Vec<String> {
    let bound = load(&bytes, mappings).unwrap();
    let expected = [(0, vec![Some(0.0), Some((-12.25_f64).to_radians())]), (1, vec![Some(50.0), Some(1250.5)])];
    assert_eq!(bound.times, Some(vec![0.0, 0.5]), "{}", String::from_utf8_lossy(bytes.as_ref()));
    assert_eq!(bound.series, expected, "{}", String::from_utf8_lossy(bytes.as_ref()));
    bound.warnings
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, mappings: &[&str], cause: &str) {
    let message = format!("{:#}", load(bytes, mappings).unwrap_err());
    assert!(message.contains(cause), "{message}");
}

fn saved_forms() -> Vec<String> {
    let german = "time;flexion.target [deg];superior.load [N]\n0;0;50\n0,5;-12,25;1.250,5\n";
    let (header, rows) = CLEAN.split_once('\n').unwrap();
    vec![
        CLEAN.to_owned(),
        CLEAN.replace(',', ";"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', "   "),
        CLEAN.replace(',', " , "),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",,\n\n,,,,\n"),
        CLEAN.replace('-', "−").replace("1250.5", "\"1,250.5\""),
        CLEAN.replace("[deg]", "(°)").replace("r.l", "r_l"),
        CLEAN.to_uppercase(),
        format!("time_s_,flexion_target_deg_,superior_load_N_\n{rows}"),
        german.to_owned(),
        german.replace(';', "\t").replace("1.2", "1\u{a0}2"),
        format!("sep=;\n{german}"),
        format!("\u{feff}{CLEAN}"),
        format!("# {CLEAN}# the end\n"),
        format!("Knee, left, second run, as exported\nSubject,12\nMass,70.5\n\n{CLEAN}"),
        format!("time,flexion.target,superior.load\n[s],[deg],[N]\n{rows}"),
        format!("{header}\n0,0,50\n{header}\n0.5,-12.25,1250.5"),
        format!("walk\ninDegrees=yes\nendheader\ntime\tflexion.target\tsuperior.load\n{}", rows.replace(',', "\t  ")),
        format!("Angles are in degrees.\nendheader\ntime\tflexion.target\tsuperior.load\n{}", rows.replace(',', " ")),
    ]
}

#[test]
fn tables_as_users_save_them_give_the_clean_result() {
    for text in saved_forms() {
        assert_eq!(assert_clean(&text, &[]), [""; 0], "{text}");
    }
}

#[test]
fn utf16_with_its_mark_is_read_and_other_encodings_are_told_of() {
    let text = CLEAN.replace("deg", "°");
    assert_clean(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &[]);
    assert_clean(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), &[]);
    assert_refused(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &[], "in UTF-8");
    assert_refused(encoding_rs::WINDOWS_1252.encode(&text).0, &[], "flexion.target: the unit cannot be read");
    assert!(assert_clean([b"Kn\xe4e\n", CLEAN.as_bytes()].concat(), &[])[0].starts_with("t.csv:1: a character"));
}

#[test]
fn headings_that_matlab_and_r_mangled_keep_their_units() {
    for (text, name, unit) in [
        ("varus_load_N_m_", "varus_load", "N.m"),
        ("flexion_target_rate_deg_s_", "flexion_target_rate", "deg/s"),
        ("anterior.rate..m.s.", "anterior.rate", "m/s"),
        ("stiffness_N_m_deg_", "stiffness", "N.m/deg"),
        ("pose_x_mm_", "pose_x", "mm"),
    ] {
        let found = Heading::parse(text);
        assert_eq!((&*found.name, found.unit.and_then(|own| units::si(&own))), (name, units::si(unit)));
    }
    assert_clean(CLEAN.replace("flexion.target [deg]", "knee_deg"), &["flexion.target=knee_deg"]);
}

#[test]
fn a_motion_file_with_no_version_is_in_degrees() {
    let in_degrees =
        |header: &str, file| Table::parse(format!("{header}\nendheader\n{CLEAN}").as_bytes(), file).unwrap().in_degrees;
    assert!(in_degrees("name walk", "a.MOT") && in_degrees("version=0", "a.mot"));
    assert!(
        !in_degrees("name walk", "a.sto") && !in_degrees("version=1", "a.mot") && !in_degrees("inDegrees=no", "a.mot")
    );
}

#[test]
fn labels_are_never_formulas_and_read_back_the_same() {
    let labels = ["=1+1", "+2+3", "-varus", "@SUM(1)", "'=quoted", "it's", "-5", "a; 10%25", "Knäe"];
    let mut results = Results::new([("trial", ""), ("superior.load", "N")]);
    labels.iter().for_each(|&label| results.push([label.into(), (-1.0).into()]));
    assert!(results.render(None).contains("\n'=1+1,-1\n'+2+3,-1\n'-varus,-1\n'@SUM(1),-1\n"));
    for name in ["a.csv", "a.sto"] {
        assert_eq!(load(results.render(Some(Path::new(name))), &[]).unwrap().trials.unwrap(), labels);
    }
}

#[test]
fn a_wrong_row_count_is_mentioned_and_every_row_is_read() {
    assert!(assert_clean(format!("nRows=1\nendheader\n{CLEAN}"), &[])[0].contains("nRows=1"));
}

#[test]
fn ambiguous_tables_are_refused_with_the_place_and_the_cause() {
    assert_refused("time;superior.load\n0;1,250\n", &[], "t.csv:2: superior.load: \"1,250\" is ambiguous");
    assert_refused("time;superior.load\n0;1.250\n", &[], "ambiguous");
    assert_refused("time,superior.load\n\n\n0,5,20\n", &[], "t.csv:4: 3 cells under 2 column names");
    assert_refused("time,flexion.target\n0,0\n1,90\n", &[], "t.csv:3: flexion.target has no unit");
    assert_refused("time,flexion.target [mm]\n0,0\n", &[], "use one of: rad, deg");
    assert_refused("time,varus.load,Varus.Load\n0,1,2\n", &[], "two columns are named varus.load");
    assert_refused("time,varus.load\n0,1\nx,y\n1,2\n", &[], "t.csv:3: time: \"x\" is not a finite number");
    assert_refused("time,varus.load\n0,1e999\n", &[], "not a finite number");
    assert_refused("varus.load,trial\n1,\"a\n2,b\n", &[], "t.csv:2: a quotation mark is not closed");
    assert_refused("trial,varus.load\na,1\nb,2\nTotal,3\n", &[], "t.csv:4: \"Total\" seems to sum up");
    assert_refused("0,1\n1,2\n", &[], "needs a row of column names");
    assert_refused("", &[], "found no table");
    assert_refused("PK\x03\x04", &[], "save the sheet as CSV");
}

#[test]
fn a_single_column_may_have_decimal_commas() {
    assert_eq!(load("varus.load\n1,5\n2\n", &[]).unwrap().series, [(2, vec![Some(1.5), Some(2.0)])]);
}

#[test]
fn no_unknown_column_is_dropped_in_silence() {
    assert!(load("time,emg,,varus.value\n0,1,2,3\n", &[]).unwrap().warnings[0].ends_with(": emg, column 3"));
    assert_refused("time,flexoin.target\n0,0\n", &[], "meant to be flexion.target?");
    assert_refused("time,Flexion [deg]\n0,0\n", &[], "meant to be flexion.target?");
    assert_refused("time,ligament.cruciate.strain_offset\n0,0\n", &[], "meant to be ligament.ACL.strain_offset?");
}

#[test]
fn labels_and_empty_cells_are_kept() {
    let bound = load("trial,varus.load [Nmm]\nrest,\n\"varus, 30°\",2000\n7,NaN\n", &[]).unwrap();
    assert_eq!(bound.trials.unwrap(), ["rest", "varus, 30°", "7"]);
    assert_eq!(bound.series, [(2, vec![None, Some(2.0), None])]);
}

#[test]
fn a_mapping_takes_a_sign_a_factor_and_a_unit() {
    let text = "t,angle,half\n0,0,25\n500,12.25,625.25\n";
    assert_clean(text, &["time=t [ms]", "flexion.target=-angle[deg]", "superior.load=2*half"]);
    assert_clean(text, &["time=t*0.001", "flexion.target = -1 * ANGLE (deg)", "superior.load=half*2"]);
    assert_refused(text, &["varus.load=halve"], "no table has a column halve; the nearest is half");
    assert_refused(text, &["varus.value=half"], "cannot feed");
    assert_refused(text, &["varus.load=half", "varus.load=t"], "mapped twice");
    assert!("flexion.target".parse::<Mapping>().is_err());
}

#[test]
fn written_tables_read_back_in_both_formats() {
    let mut results = Results::new([("trial", ""), ("time", "s"), ("flexion.target", "rad"), ("superior.load", "N")]);
    results.push(["a, b".into(), 0.0.into(), (-0.0).into(), 50.0.into()]);
    results.push(["c".into(), 0.5.into(), (-12.25_f64).to_radians().into(), 1250.5.into()]);
    assert!(results.render(None).ends_with("[deg],superior.load [N]\n\"a, b\",0,0,50\nc,0.5,-12.25,1250.5\n"));
    assert_clean(results.render(None), &[]);
    assert_clean(results.render(Some(Path::new("out.STO"))), &[]);
}

#[test]
fn tables_past_the_limits_are_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_BYTES + 1).unwrap();
    assert!(Table::read(file.path()).unwrap_err().root_cause().to_string().contains("limit of 256 MiB"));
    assert_refused("a,".repeat(MAX_COLUMNS + 1) + "\n1,1", &[], "20000 columns at most");
    assert_refused("a,".repeat(MAX_COLUMNS - 1) + &"\n1,1".repeat(2501), &[], "cells at most");
}

#[test]
fn mutated_tables_never_panic_or_give_a_number_that_is_not_finite() {
    let pieces =
        ["\n", "\r", ",", ";", "\t", " ", "\"", "#", "[", "]", ".", "e308", "−", "°", "\u{feff}", "endheader\n"];
    let forms = saved_forms();
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..crate::geometry::read::fuzz::cases(5000) {
        let mut bytes = forms[random.usize(..forms.len())].clone().into_bytes();
        for _ in 0..random.usize(1..6) {
            let start = random.usize(..=bytes.len());
            let end = bytes.len().min(start + random.usize(..4).pow(3));
            let piece =
                pieces.get(random.usize(..20)).map_or_else(|| vec![random.u8(..)], |piece| piece.bytes().collect());
            bytes.splice(start..end, piece);
        }
        let outcome = std::panic::catch_unwind(|| load(&bytes, &[]));
        match outcome.unwrap_or_else(|_| panic!("on {}", bytes.escape_ascii())) {
            Ok(bound) => assert!(bound.series.iter().flat_map(|series| &series.1).flatten().all(|x| x.is_finite())),
            Err(error) => assert!(format!("{error:#}").starts_with("t.csv"), "{error:#}"),
        }
    }
}
