use proptest::prelude::*;

use super::*;
use crate::base::testing::seeded;
use crate::read::syntax::pieces;

/// The calls of a body whose function has the parameter `Pump *pump`.
fn found(text: &str) -> Vec<String> {
    let parameter = Argument { before: "Pump *".into(), name: "pump".into(), ..Argument::default() };
    let spelled = |call: &Call| {
        let steps = call.steps.iter().map(|step| match step {
            Step::Name(name) => name.clone(),
            Step::This => "this".into(),
            Step::Member(name) => format!(".{name}"),
            Step::Dereference => "^".into(),
            Step::Index => "[]".into(),
            Step::Element => "@".into(),
            Step::Invoke => "()".into(),
        });
        call.start.iter().map(|written| format!("<{written}>")).chain(steps).collect()
    };
    calls(&pieces(text, 1).collect::<Vec<_>>(), &[parameter]).iter().map(spelled).collect()
}

#[test]
fn calls_are_found_in_every_kind_of_expression() {
    for (body, expected) in [
        ("return a::b<int>::c(d(1), e) + ::f<2>(x);", &["a::b::c()", "d()", "::f()"][..]),
        ("if (n < 3 && poll()) stop(); else go();", &["poll()", "stop()", "go()"]),
        ("while (ready && poll()) x = a ? b : c * d();", &["poll()", "d()"]),
        ("pump->valve().open(); this->rest();", &["<Pump *>^.valve().open()", "this^.rest()"]),
        ("{ using std::exp; exp(x); } exp(y);", &["std::exp()", "exp()"]),
        ("blur<<<grid(), 64>>>(image);", &["blur()", "grid()"]),
        ("static_cast<Tank *>(p)->drain();", &["<Tank *>^.drain()"]),
        ("int n = sizeof(x) + int(y); switch (n) { case 1: log(n); }", &["log()"]),
    ] {
        assert_eq!(found(body), expected, "{body}");
    }
}

#[test]
fn a_local_or_a_parameter_is_no_name() {
    for body in [
        "pump(1);",
        "Callback done = 0, *next; done(); next();",
        "const std::function<void(int)> &done = x; done(1);",
        "void (*done)(int) = x; done(1);",
        "auto done = [](Step step) { step(); }; done(1);",
        "auto [done, next] = x; done(); next();",
        "for (auto &done : x) done();",
        "if (Hook *done = x) done();",
        "try {} catch (Fault &done) { done(); }",
        "x = [done = y] { done(); };",
        "using Done = int; Done(1); Done::make(); Done d; d.run();",
        "typedef Hook Done; Done();",
        "Timer done(3);",
    ] {
        let named = found(body)
            .into_iter()
            .filter(|call| call.contains("one") || call.contains("next") || call.contains("step"));
        assert_eq!(named.collect::<Vec<_>>(), [""; 0], "{body}");
    }
}

#[test]
fn a_local_has_its_type_until_its_block_ends() {
    assert_eq!(found("{ Tank t; t.fill(); } t.fill();"), ["<Tank>.fill()", "t.fill()"]);
    assert_eq!(found("auto v = pump->valve(); v.open();"), ["<Pump *>^.valve()", "<Pump *>^.valve().open()"]);
    assert_eq!(found("for (auto *t : tanks) t->fill();"), ["tanks@^.fill()"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_tokens_give_calls_that_end_in_a_call_and_name_no_parameter(
        text in r"((a|pump|auto|if|for|new|using|typedef|struct|decltype|static_cast|::|->|[.,;:=*&<>(){}\[\]]|<<) ){0,30}"
    ) {
        for call in found(&text) {
            prop_assert!(call.ends_with("()") && !call.starts_with("pump"), "{call}");
        }
    }
}
