//! Every technique, from easy to hard. A new one is a row here and a file with its search.
//!
//! The simplest step is of the first row that has one. `technique` makes the enum from the rows, and `ladder` the calls
//! to the searches.
//!
//! | column | meaning |
//! |---|---|
//! | variant, name | In the code, and in English |
//! | tier | How routes use it |
//! | scale | Its rating in tenths, before anything is added for size or length. 255 is `9.5+`. `Variant` if no classic has it |
//! | cost | What it asks of a reader, before anything is added for size or length |
//! | search | A function, less its last two arguments: the board and the collector. Or the row whose search finds it |
//! | messages | Its name, its idea, and how to find it |
//!
//! The costs are judgements, on a scale where one line of a proof is 4. What matters is their order: each pattern or
//! chain costs less than a supposition that is about as long.

/// Hands the rows to the macro `$reader`.
#[rustfmt::skip]
macro_rules! every_technique { ($reader:ident) => { $reader! {
    FullHouse, "Full house", Single, On(10), 2, [singles::full_house()],
        message!("explain-name-full-house"), message!("explain-idea-full-house"),
        message!("explain-tip-full-house");
    HiddenSingle, "Hidden single", Single, On(12), 2, [singles::hidden()],
        message!("explain-name-hidden-single"), message!("explain-idea-hidden-single"),
        message!("explain-tip-hidden-single");
    NakedSingle, "Naked single", Single, On(23), 3, [singles::naked()],
        message!("explain-name-naked-single"), message!("explain-idea-naked-single"),
        message!("explain-tip-naked-single");
    LastCell, "Last cell of a cage", Basic, Variant(10), 2, [one_demand::narrow(LastCell)],
        message!("explain-name-last-cell"), message!("explain-idea-last-cell"),
        message!("explain-tip-last-cell");
    OnlyCombination, "Only combination", Basic, Variant(12), 3, [one_demand::narrow(OnlyCombination)],
        message!("explain-name-only-combination"), message!("explain-idea-only-combination"),
        message!("explain-tip-only-combination");
    RuleOf45, "Rule of 45", Basic, Variant(20), 5, [one_demand::area(RuleOf45)],
        message!("explain-name-rule-of-45"), message!("explain-idea-rule-of-45"),
        message!("explain-tip-rule-of-45");
    OneRule, "One rule", Basic, Variant(14), 4, [one_demand::narrow(OneRule)],
        message!("explain-name-one-rule"), message!("explain-idea-one-rule"),
        message!("explain-tip-one-rule");
    CageCombinations, "Cage combinations", Basic, Variant(14), 4, [one_demand::narrow(CageCombinations)],
        message!("explain-name-cage-combinations"), message!("explain-idea-cage-combinations"),
        message!("explain-tip-cage-combinations");
    NeededDigit, "Needed digit", Basic, Variant(24), 5, [one_demand::needed()],
        message!("explain-name-needed-digit"), message!("explain-idea-needed-digit"),
        message!("explain-tip-needed-digit");
    DirectPointing, "Direct pointing", Direct, On(17), 3, [locked::direct(DirectPointing)],
        message!("explain-name-direct-pointing"), message!("explain-idea-direct-pointing"),
        message!("explain-tip-direct-locked");
    DirectClaiming, "Direct claiming", Direct, On(19), 4, [locked::direct(DirectClaiming)],
        message!("explain-name-direct-claiming"), message!("explain-idea-direct-claiming"),
        message!("explain-tip-direct-locked");
    DirectHiddenPair, "Direct hidden pair", Direct, On(20), 4, [subsets::direct(DirectHiddenPair, 2)],
        message!("explain-name-direct-hidden-pair"), message!("explain-idea-direct-hidden-pair"),
        message!("explain-tip-direct-subset");
    DirectHiddenTriple, "Direct hidden triple", Direct, On(25), 7, [subsets::direct(DirectHiddenTriple, 3)],
        message!("explain-name-direct-hidden-triple"), message!("explain-idea-direct-hidden-triple"),
        message!("explain-tip-direct-subset");
    Pointing, "Pointing", Basic, On(26), 4, [locked::find(Pointing)],
        message!("explain-name-pointing"), message!("explain-idea-pointing"),
        message!("explain-tip-pointing");
    Claiming, "Claiming", Basic, On(28), 5, [locked::find(Claiming)],
        message!("explain-name-claiming"), message!("explain-idea-claiming"),
        message!("explain-tip-claiming");
    NakedPair, "Naked pair", Basic, On(30), 5, [subsets::naked(NakedPair, 2)],
        message!("explain-name-naked-pair"), message!("explain-idea-naked-pair"),
        message!("explain-tip-naked-pair");
    HiddenPair, "Hidden pair", Basic, On(34), 5, [subsets::hidden(HiddenPair, 2)],
        message!("explain-name-hidden-pair"), message!("explain-idea-hidden-pair"),
        message!("explain-tip-hidden-subset");
    CommonPeer, "Common peer", Basic, Variant(28), 6, [common_peer::find()],
        message!("explain-name-common-peer"), message!("explain-idea-common-peer"),
        message!("explain-tip-common-peer");
    LawOfLeftovers, "Law of leftovers", Pattern, Variant(36), 8, [leftovers::find()],
        message!("explain-name-law-of-leftovers"), message!("explain-idea-law-of-leftovers"),
        message!("explain-tip-law-of-leftovers");
    SplitCage, "Split cage", Pattern, Variant(36), 8, [one_demand::area(SplitCage)],
        message!("explain-name-split-cage"), message!("explain-idea-split-cage"),
        message!("explain-tip-split-cage");
    InniesAndOuties, "Innies and outies", Pattern, Variant(38), 9, [one_demand::area(InniesAndOuties)],
        message!("explain-name-innies-and-outies"), message!("explain-idea-innies-and-outies"),
        message!("explain-tip-innies-and-outies");
    CageOverlap, "Cage overlap", Pattern, Variant(38), 9, [one_demand::overlap()],
        message!("explain-name-cage-overlap"), message!("explain-idea-cage-overlap"),
        message!("explain-tip-cage-overlap");
    RulesTogether, "Rules together", Pattern, Variant(40), 9, [one_demand::joined()],
        message!("explain-name-rules-together"), message!("explain-idea-rules-together"),
        message!("explain-tip-rules-together");
    NakedTriple, "Naked triple", Basic, On(36), 8, [subsets::naked(NakedTriple, 3)],
        message!("explain-name-naked-triple"), message!("explain-idea-naked-triple"),
        message!("explain-tip-naked-subset");
    HiddenTriple, "Hidden triple", Basic, On(40), 8, [subsets::hidden(HiddenTriple, 3)],
        message!("explain-name-hidden-triple"), message!("explain-idea-hidden-triple"),
        message!("explain-tip-hidden-subset");
    InnieOutieDifference, "Innie-outie difference", Pattern, Variant(42), 11, [one_demand::area(InnieOutieDifference)],
        message!("explain-name-innie-outie-difference"), message!("explain-idea-innie-outie-difference"),
        message!("explain-tip-innie-outie-difference");
    KillerPair, "Killer pair or triple", Pattern, Variant(44), 11, [killer_pair::find()],
        message!("explain-name-killer-pair"), message!("explain-idea-killer-pair"),
        message!("explain-tip-killer-pair");
    ConflictingCombinations, "Conflicting combinations", Pattern, Variant(46), 12, [conflicts::find()],
        message!("explain-name-conflicting-combinations"), message!("explain-idea-conflicting-combinations"),
        message!("explain-tip-conflicting-combinations");
    XWing, "X-wing", Pattern, On(32), 10, [fish::find(XWing, 2)],
        message!("explain-name-x-wing"), message!("explain-idea-x-wing"),
        message!("explain-tip-x-wing");
    Swordfish, "Swordfish", Pattern, On(38), 15, [fish::find(Swordfish, 3)],
        message!("explain-name-swordfish"), message!("explain-idea-swordfish"),
        message!("explain-tip-fish");
    Skyscraper, "Skyscraper", Pattern, Like(66), 12, [one_digit::skyscraper()],
        message!("explain-name-skyscraper"), message!("explain-idea-skyscraper"),
        message!("explain-tip-two-links");
    TwoStringKite, "Two-string kite", Pattern, Like(66), 12, [one_digit::kite()],
        message!("explain-name-two-string-kite"), message!("explain-idea-two-string-kite"),
        message!("explain-tip-two-links");
    XyWing, "XY-wing", Pattern, On(42), 12, [wings::xy()],
        message!("explain-name-xy-wing"), message!("explain-idea-xy-wing"),
        message!("explain-tip-xy-wing");
    XyzWing, "XYZ-wing", Pattern, On(44), 13, [wings::xyz()],
        message!("explain-name-xyz-wing"), message!("explain-idea-xyz-wing"),
        message!("explain-tip-bent");
    UniqueRectangle, "Unique rectangle", Pattern, On(45), 13, [unique::find()],
        message!("explain-name-unique-rectangle"), message!("explain-idea-unique-rectangle"),
        message!("explain-tip-unique");
    UniqueLoop, "Unique loop", Pattern, On(45), 16, [with UniqueRectangle],
        message!("explain-name-unique-loop"), message!("explain-idea-unique-loop"),
        message!("explain-tip-unique");
    BivalueUniversalGrave, "Bivalue universal grave", Pattern, On(56), 13, [grave::find()],
        message!("explain-name-bivalue-universal-grave"), message!("explain-idea-bivalue-universal-grave"),
        message!("explain-tip-grave");
    RemotePair, "Remote pair", Pattern, Like(71), 9, [colouring::remote_pair()],
        message!("explain-name-remote-pair"), message!("explain-idea-remote-pair"),
        message!("explain-tip-same-pairs");
    WWing, "W-wing", Pattern, Like(71), 15, [wings::w()],
        message!("explain-name-w-wing"), message!("explain-idea-w-wing"),
        message!("explain-tip-same-pairs");
    EmptyRectangle, "Empty rectangle", Pattern, Like(76), 15, [one_digit::empty_rectangle()],
        message!("explain-name-empty-rectangle"), message!("explain-idea-empty-rectangle"),
        message!("explain-tip-empty-rectangle");
    FinnedXWing, "Finned X-wing", Pattern, Like(76), 15, [finned::find(FinnedXWing, 2)],
        message!("explain-name-finned-x-wing"), message!("explain-idea-finned-x-wing"),
        message!("explain-tip-finned");
    SimpleColouring, "Simple colouring", Pattern, Like(67), 11, [colouring::simple()],
        message!("explain-name-simple-colouring"), message!("explain-idea-simple-colouring"),
        message!("explain-tip-colouring");
    HiddenRectangle, "Hidden rectangle", Pattern, Like(45), 16, [rectangles::hidden()],
        message!("explain-name-hidden-rectangle"), message!("explain-idea-hidden-rectangle"),
        message!("explain-tip-unique");
    AvoidableRectangle, "Avoidable rectangle", Pattern, Like(45), 16, [rectangles::avoidable()],
        message!("explain-name-avoidable-rectangle"), message!("explain-idea-avoidable-rectangle"),
        message!("explain-tip-avoidable");
    NakedQuad, "Naked quad", Pattern, On(50), 16, [subsets::naked(NakedQuad, 4)],
        message!("explain-name-naked-quad"), message!("explain-idea-naked-quad"),
        message!("explain-tip-naked-subset");
    HiddenQuad, "Hidden quad", Pattern, On(54), 16, [subsets::hidden(HiddenQuad, 4)],
        message!("explain-name-hidden-quad"), message!("explain-idea-hidden-quad"),
        message!("explain-tip-hidden-subset");
    Jellyfish, "Jellyfish", Pattern, On(52), 20, [fish::find(Jellyfish, 4)],
        message!("explain-name-jellyfish"), message!("explain-idea-jellyfish"),
        message!("explain-tip-fish");
    FinnedSwordfish, "Finned swordfish", Pattern, Like(77), 20, [finned::find(FinnedSwordfish, 3)],
        message!("explain-name-finned-swordfish"), message!("explain-idea-finned-swordfish"),
        message!("explain-tip-finned");
    WxyzWing, "WXYZ-wing", Pattern, Like(75), 20, [two_sets::wxyz_wing()],
        message!("explain-name-wxyz-wing"), message!("explain-idea-wxyz-wing"),
        message!("explain-tip-bent");
    AlignedPairExclusion, "Aligned pair exclusion", Pattern, On(62), 24, [aligned::pairs()],
        message!("explain-name-aligned-pair-exclusion"), message!("explain-idea-aligned-pair-exclusion"),
        message!("explain-tip-aligned");
    MultiColouring, "Multi-colouring", Advanced, Like(67), 16, [colouring::multiple()],
        message!("explain-name-multi-colouring"), message!("explain-idea-multi-colouring"),
        message!("explain-tip-colouring");
    XyChain, "XY-chain", Advanced, Like(70), 8, [alternating::find(XY_CHAIN)],
        message!("explain-name-xy-chain"), message!("explain-idea-xy-chain"),
        message!("explain-tip-xy-chain");
    SueDeCoq, "Sue de Coq", Advanced, Like(75), 14, [sue_de_coq::find()],
        message!("explain-name-sue-de-coq"), message!("explain-idea-sue-de-coq"),
        message!("explain-tip-sue-de-coq");
    FinnedJellyfish, "Finned jellyfish", Advanced, Like(78), 26, [finned::find(FinnedJellyfish, 4)],
        message!("explain-name-finned-jellyfish"), message!("explain-idea-finned-jellyfish"),
        message!("explain-tip-finned");
    TurbotFish, "Turbot fish", Chain, On(66), 14, [simple::find()],
        message!("explain-name-turbot-fish"), message!("explain-idea-turbot-fish"),
        message!("explain-tip-two-links");
    XCycle, "X-cycle", Chain, On(65), 14, [with TurbotFish],
        message!("explain-name-x-cycle"), message!("explain-idea-x-cycle"),
        message!("explain-tip-x-chain");
    XChain, "X-chain", Intricate, On(66), 10, [with TurbotFish],
        message!("explain-name-x-chain"), message!("explain-idea-x-chain"),
        message!("explain-tip-x-chain");
    YCycle, "Y-cycle", Chain, On(65), 14, [with TurbotFish],
        message!("explain-name-y-cycle"), message!("explain-idea-y-cycle"),
        message!("explain-tip-xy-chain");
    MixedCycle, "Mixed cycle", Chain, On(70), 14, [with TurbotFish],
        message!("explain-name-mixed-cycle"), message!("explain-idea-mixed-cycle"),
        message!("explain-tip-chain");
    ForcingChain, "Forcing chain", Advanced, On(70), 12, [with TurbotFish],
        message!("explain-name-forcing-chain"), message!("explain-idea-forcing-chain"),
        message!("explain-tip-chain");
    Supposition, "Supposition", Supposition, Like(85), 20, [supposition::find()],
        message!("explain-name-supposition"), message!("explain-idea-supposition"),
        message!("explain-tip-supposition");
    AlsXz, "ALS-XZ", Advanced, Like(80), 14, [two_sets::xz()],
        message!("explain-name-als-xz"), message!("explain-idea-als-xz"),
        message!("explain-tip-two-sets");
    GroupedLoop, "Grouped loop", Intricate, Like(80), 14, [alternating::find(GROUPED_LOOP)],
        message!("explain-name-grouped-loop"), message!("explain-idea-grouped-loop"),
        message!("explain-tip-grouped");
    GroupedChain, "Grouped chain", Intricate, Like(80), 12, [alternating::find(GROUPED_CHAIN)],
        message!("explain-name-grouped-chain"), message!("explain-idea-grouped-chain"),
        message!("explain-tip-grouped");
    AlsXyWing, "ALS-XY-wing", Intricate, Like(80), 10, [alternating::find(ALS_XY_WING)],
        message!("explain-name-als-xy-wing"), message!("explain-idea-als-xy-wing"),
        message!("explain-tip-set-chain");
    DeathBlossom, "Death blossom", Intricate, Like(80), 12, [blossom::find()],
        message!("explain-name-death-blossom"), message!("explain-idea-death-blossom"),
        message!("explain-tip-blossom");
    AlsChain, "ALS chain", Intricate, Like(85), 12, [alternating::find(ALS_CHAIN)],
        message!("explain-name-als-chain"), message!("explain-idea-als-chain"),
        message!("explain-tip-set-chain");
    FrankenFish, "Franken fish", Intricate, Like(78), 16, [mixed_fish::find(FrankenFish)],
        message!("explain-name-franken-fish"), message!("explain-idea-franken-fish"),
        message!("explain-tip-mixed-fish");
    MutantFish, "Mutant fish", Intricate, Like(78), 20, [mixed_fish::find(MutantFish)],
        message!("explain-name-mutant-fish"), message!("explain-idea-mutant-fish"),
        message!("explain-tip-mixed-fish");
    Tridagon, "Tridagon", Exotic, Like(255), 30, [guardians::find()],
        message!("explain-name-tridagon"), message!("explain-idea-tridagon"),
        message!("explain-tip-tridagon");
    SkLoop, "SK loop", Exotic, Like(255), 8, [multi_sector::sk_loop()],
        message!("explain-name-sk-loop"), message!("explain-idea-sk-loop"),
        message!("explain-tip-sk-loop");
    MultiSectorLockedSet, "Multi-sector locked set", Exotic, Like(255), 16, [multi_sector::find()],
        message!("explain-name-multi-sector-locked-set"), message!("explain-idea-multi-sector-locked-set"),
        message!("explain-tip-multi-sector");
    AlignedTripleExclusion, "Aligned triple exclusion", Chain, On(75), 14, [aligned::triples()],
        message!("explain-name-aligned-triple-exclusion"), message!("explain-idea-aligned-triple-exclusion"),
        message!("explain-tip-aligned");
    Nishio, "Nishio", Chain, On(75), 14, [forcing::nishio()],
        message!("explain-name-nishio"), message!("explain-idea-nishio"),
        message!("explain-tip-nishio");
    CellForcingChains, "Cell forcing chains", Chain, On(80), 14, [forcing::multiple()],
        message!("explain-name-cell-forcing-chains"), message!("explain-idea-cell-forcing-chains"),
        message!("explain-tip-cases");
    RegionForcingChains, "Region forcing chains", Chain, On(80), 14, [with CellForcingChains],
        message!("explain-name-region-forcing-chains"), message!("explain-idea-region-forcing-chains"),
        message!("explain-tip-cases");
    DynamicForcingChains, "Dynamic forcing chains", Chain, On(85), 14, [forcing::dynamic(DynamicForcingChains)],
        message!("explain-name-dynamic-forcing-chains"), message!("explain-idea-dynamic-forcing-chains"),
        message!("explain-tip-dynamic");
    DynamicForcingChainsPlus, "Dynamic forcing chains with patterns", Chain, On(90), 14,
        [forcing::dynamic(DynamicForcingChainsPlus)],
        message!("explain-name-dynamic-forcing-chains-plus"), message!("explain-idea-dynamic-forcing-chains-plus"),
        message!("explain-tip-dynamic");
    TrialAndError, "Trial and error", LastResort, Like(255), 14, [trial::find()],
        message!("explain-name-trial-and-error"), message!("explain-idea-trial-and-error"),
        message!("explain-tip-trial");
} } }
pub(super) use every_technique;
