use proptest::prelude::*;

use super::*;

fn all(text: &str, scope: &str) -> Vec<Declaration> {
    match parse_declaration(text, scope) {
        Parsed::Declarations(declarations) => declarations,
        other => panic!("{text}: {other:?}"),
    }
}

/// `qualifiers|returns|name|parameters|suffix`, with each parameter's name in braces.
fn parts(declaration: &Declaration) -> String {
    let Declaration { qualifiers, returns, name, suffix, .. } = declaration;
    let list = declaration.parameters.iter().flatten().map(|it| format!("{}{{{}}}{}", it.before, it.name, it.after));
    format!("{qualifiers}|{returns}|{name}|{}|{suffix}", list.collect::<Vec<_>>().join(","))
}

#[track_caller]
fn assert_parts(scope: &str, cases: &[(&str, &str)]) {
    let found: Vec<_> = cases.iter().map(|(text, _)| parts(&all(text, scope)[0])).collect();
    let wrong: Vec<_> = found.iter().zip(cases).filter(|(found, (_, expected))| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn functions_are_cut_into_their_parts() {
    let cases = [
        ("static inline const char* name(int a, float[4]);", "static inline|const char *|name|int{a},float[4]{}|"),
        ("vec< L, T > mix (vec< L, T > const &x, const T)", "|vec<L, T>|mix|vec<L, T> const &{x},const T{}|"),
        ("auto size(unsigned long) noexcept -> int", "|auto|size|unsigned long{}| noexcept -> int"),
        ("void each(void (*visit)(int), ...)", "|void|each|void (*{visit})(int),...{}|"),
        ("void (*handler(int number))(int)", "|void (*|handler|int{number}|)(int)"),
        ("int (max)(int a)", "|int|max|int{a}|"),
        ("struct stat *find(struct stat, enum mode m)", "|struct stat *|find|struct stat{},enum mode{m}|"),
        (
            "float4 read(read_only image2d_t, global int *local)",
            "|float4|read|read_only image2d_t{},global int *{local}|",
        ),
        ("typename enable_if<N < 3, T>::type low(T x)", "|typename enable_if<N < 3, T>::type|low|T{x}|"),
        (
            "__global__ void __launch_bounds__(64, 2) k(int *__restrict__ p)",
            "__global__ __launch_bounds__(64, 2)|void|k|int *__restrict__{p}|",
        ),
    ];
    assert_parts("", &cases);
}

#[test]
fn unknown_macros_are_not_taken_for_the_name_or_the_type() {
    let cases = [
        ("__DEVICE__ long long abs (long long __n)", "__DEVICE__|long long|abs|long long{__n}|"),
        ("QX_API BOOL QX_CALL qx_open(void) QX_SINCE(2)", "QX_API QX_CALL|BOOL|qx_open|void{}|"),
        ("QX_PUBLIC(int) qx_count(void)", "|QX_PUBLIC(int)|qx_count|void{}|"),
        ("QX_OLD(\"why\") const char *qx_name()", "QX_OLD(\"why\")|const char *|qx_name||"),
        ("int qx_pack OF((int level))", "|int|qx_pack|int{level}|"),
        ("void *(Extends) next", "|void *|next||"),
        ("int count GUARDED_BY(lock)", "|int|count||"),
        ("__attribute__((pure)) int __cdecl f(int) __THROW", "|int|f|int{}|"),
    ];
    assert_parts("", &cases);
}

#[test]
fn special_members_need_no_type() {
    let cases = [
        ("explicit Box(int side) : side(side), area{0}", "explicit||Box|int{side}|"),
        ("virtual ~Box() = default", "virtual||~Box|| = default"),
        ("operator const char *() const", "||operator const char *|| const"),
        ("T& operator ()(int i) &&", "|T &|operator()|int{i}| &&"),
        ("bool operator<(Box b) const", "|bool|operator<|Box{b}| const"),
        ("Box &operator>>=(int)", "|Box &|operator>>=|int{}|"),
        ("T operator*() const", "|T|operator*|| const"),
        ("int operator,(int)", "|int|operator,|int{}|"),
        ("void *operator new[](size_t)", "|void *|operator new[]|size_t{}|"),
    ];
    assert_parts("geo::Box<T>", &cases);
}

#[test]
fn types_variables_and_macros_are_read() {
    let cases = [
        ("typedef void (*callback)(int code)", "typedef|void (*|callback||)(int code)"),
        ("typedef struct ring ring_t", "typedef|struct ring|ring_t||"),
        ("using Row = std::array< int,4 >", "using||Row|| = std::array<int, 4>"),
        ("void (Box::*step)(int) const", "|void (Box::*|step||)(int) const"),
        ("int Box::*field", "|int Box::*|field||"),
        ("static const Key UP(SHIFT, ARROW)", "static|const Key|UP||(SHIFT, ARROW)"),
        ("unsigned flags:3", "|unsigned|flags|| : 3"),
        ("extern const int table[2][N + 1] = {1, 2}", "extern|const int|table||[2][N + 1] = {1, 2}"),
        ("class QX_EXPORT Ring final : public Base<int>", "class||Ring|| final : public Base<int>"),
        ("struct  enable_if< true, T >", "struct||enable_if<true, T>||"),
        ("enum class Mode : char", "enum class||Mode|| : char"),
        ("#define SQUARE(x) ((x) * (x))", "#define||SQUARE|{x}| ((x) * (x))"),
    ];
    assert_parts("", &cases);
    let several: Vec<_> = all("const char *a, b[2], **c = 0", "").iter().map(parts).collect();
    assert_eq!(several, ["|const char *|a||", "|const char|b||[2]", "|const char **|c|| = 0"]);
}

#[test]
fn a_written_scope_joins_the_enclosing_one() {
    let found = &all("template<class T> template<int N, class U = int> vec<2, T>::vec(U x)", "glm")[0];
    assert_eq!((found.qualified().as_str(), found.out_of_line), ("glm::vec<2, T>::vec", true));
    assert_eq!(found.template_parameters(), ["N", "U"]);
}

#[test]
fn a_call_without_a_type_is_a_macro_use() {
    assert_eq!(parse_declaration(" OVERLOAD_2 (double, atan2)", ""), Parsed::MacroUse);
    assert_eq!(parse_declaration("= 3 +", ""), Parsed::Unreadable);
    for silent in
        ["using namespace std", "unsigned : 3", "friend class Other", "static_assert(true)", "template class Box<int>"]
    {
        assert_eq!(all(silent, "Box"), []);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..crate::base::testing::seeded() })]

    #[test]
    fn any_tokens_give_named_declarations_or_none(
        text in r"((int|a|AB|operator|template|struct|enum|using|typename|concept|deprecated|->|requires|namespace|decltype|::|[-()<>\[\]{},:=*&~1]) ?){0,14}"
    ) {
        opening(&pieces(&text, 0).collect::<Vec<_>>(), "a");
        enumerator(&pieces(&text, 0).collect::<Vec<_>>(), "a");
        if let Parsed::Declarations(declarations) = parse_declaration(&text, "a") {
            let all: Vec<_> = pieces(&text, 0).collect();
            let comments: Vec<_> = (1..=all.len()).map(|at| CommentPlace { at, trails: at % 2 == 0, line: 0 }).collect();
            let found = subjects(&all, &declarations.iter().collect::<Vec<_>>(), &comments);
            prop_assert!(declarations.is_empty() || found.len() == comments.len());
            prop_assert!(declarations.iter().all(|declaration| !declaration.name.is_empty()));
        }
    }
}
