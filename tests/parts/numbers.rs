use knights_tour::messages::*;
use knights_tour::solve::{Amount, Estimate};

#[test]
fn numbers_read_well() {
    assert_eq!([7, 1000, 30_587_979].map(grouped), ["7", "1,000", "30,587,979"]);
    assert_eq!(
        [0.025, 0.64, 1.0, 10.0, 12.84, 1250.4].map(decimal),
        ["0.025", "0.64", "1", "10", "12.8", "1,250"]
    );
    assert_eq!([7.4, 150.0, 2e11].map(duration), ["7.4 s", "2.5 min", "6,338 years"]);
    assert_eq!([1, 2].map(|n| counted("count.backtracks", n)), ["1 backtrack", "2 backtracks"]);
}

#[test]
fn numbers_of_any_length_read_well() {
    let exact = |text: &str| Amount::Exact(text.parse().unwrap());
    assert_eq!(amount(&exact("13267364410532"), 14), "13,267,364,410,532");
    assert_eq!(amount(&exact("13267364410532"), 13), "1.327×10¹³ (rounded)");
    assert_eq!(figures(&exact("0")), ["0", "0"]);
    assert_eq!(figures(&exact("524486")), ["524,486", "5.2×10⁵"]);
    assert_eq!(figures(&exact(&"9".repeat(400)))[0], "1.00×10⁴⁰⁰");
}

#[test]
fn an_estimate_is_rounded_by_far_less_than_its_margin() {
    let about = |number: f64, margin| {
        amount(&Amount::About(Estimate { logarithm: number.ln(), margin, is_rough: false }), 9)
    };
    let said =
        [about(12_672.0, 0.002), about(1728.0, 0.2), about(7.4, 0.2), about(1.326_736e13, 0.008)];
    assert_eq!(said, ["about 12,672", "about 1,730", "about 7", "about 1.3267×10¹³"]);
}
