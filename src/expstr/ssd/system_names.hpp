// The names on an SSD, laid out so that a player can proofread them. Case, spaces, punctuation and
// a plural's ending don't matter, so "dam con" also stands for "DamCon" and "Dam. Con.".
#pragma once

#include <array>
#include <string_view>

namespace starwright::expstr::names {

using enum Role;
using enum Stores;

// clang-format off
inline constexpr auto systems = std::to_array<SystemKind>({
//   Name                Group           Role      Also written
    {"Hull",             Group::hull,    internal, "fhull, ahull, chull, rhull"},
    {"Cargo",            Group::hull,    internal, "crgo, cargo hold"},
    {"Armor",            Group::hull,    internal, "armour, armr"},
    {"Barracks",         Group::hull,    internal, "bar, barr, brks"},
    {"Repair",           Group::hull,    internal, "repr, rep, works, fabrication, fab"},

    {"Warp",             Group::power,   internal, "warp engine, warp en, warp eng, w en, w eng, wrp, nacelle, engine, "
                                                   "swarp, twarp, uwarp, vwarp, propel, transwarp, ultrawarp"},
    {"HWarp",            Group::power,   hwarp,    "hyperwarp, pwarp, phasewarp, timewarp"},
    {"Impulse",          Group::power,   impulse,  "imp, impl, impulse engine, impulse deck, impulse power"},
    {"APR",              Group::power,   internal, "reactor, aux power, auxiliary power, aux power reactor, auxiliary power reactor"},
    {"AWR",              Group::power,   internal, "warp reactor"},
    {"Battery",          Group::power,   internal, "btty, batt, bty, batty"},

    {"Bridge",           Group::control, internal, "brdg, brg"},
    {"Flag Bridge",      Group::control, internal, "flag"},
    {"Emergency Bridge", Group::control, internal, "emer, emerg, emergency, emer bridge"},
    {"Aux Control",      Group::control, internal, "aux, auxiliary, aux con, auxiliary control, auxilary control, aux ctrl"},
    {"Security",         Group::control, internal, "scty, sec, security station"},

    {"Phaser",           Group::weapon,  internal, "ph, phas, phsr, gatling, megaphaser, p1, p2, p3, p4, phg"},
    {"Photon",           Group::weapon,  internal, "phot, photon torpedo, torpedo, torp"},
    {"Disruptor",        Group::weapon,  internal, "disr, disrupter, disruptor bolt"},
    {"Plasma",           Group::weapon,  internal, "pl, plas, plasma torpedo"},
    {"Drone",            Group::weapon,  internal, "drn, rack, drone rack, drn rack, missile rack", ammunition},
    {"ADD",              Group::weapon,  internal, "anti drone, add rack, anti drone rack", ammunition},
    {"Hellbore",         Group::weapon,  internal, "hb"},
    {"Fusion",           Group::weapon,  internal, "fus, fusion beam"},
    {"ESG",              Group::weapon,  internal, "expanding sphere generator"},
    {"PPD",              Group::weapon,  internal, "plasmatic pulsar, plasmatic pulsar device"},
    {"Web",              Group::weapon,  internal, "web caster, web snare, web breaker, web generator, caster, snare, wc"},
    {"Mauler",           Group::weapon,  internal, ""},
    {"SFG",              Group::weapon,  internal, "stasis field generator, stasis"},
    {"Particle Cannon",  Group::weapon,  internal, "pc, ion cannon, rail gun, wrg"},
    {"TR Beam",          Group::weapon,  internal, "tr, trh, trl, tractor repulsor"},
    {"Option Mount",     Group::weapon,  internal, "option, opt, nwo"},

    {"Transporter",      Group::other,   internal, "trans, tran, trns"},
    {"Tractor",          Group::other,   internal, "trac, tract, tractor beam, mech link"},
    {"Lab",              Group::other,   internal, "laboratory"},
    {"Probe",            Group::other,   internal, "prb, probe launcher", ammunition},
    {"Shuttle",          Group::other,   internal, "shtl, shut, shuttlecraft, admin shuttle, administrative shuttle, hangar", craft},
    {"Fighter",          Group::other,   internal, "ftr", craft},
    {"Mine Rack",        Group::other,   internal, "mine", ammunition},
    {"Special Sensor",   Group::other,   internal, "sensor special, spec sensor, spec sen, sp sen, spec, scout channel, scout sensor"},
    {"PA Panel",         Group::other,   internal, "power absorber, power absorber panel"},
    {"Displacement",     Group::other,   internal, "displacement device, dis dev"},
    {"Cloak",            Group::other,   internal, "cloaking device, cloak device", marker},

    {"Excess Damage",    Group::track,   excdam,   "exc dam, ex dam, excess, excess dam, extra damage, extra dam, exc damage, "
                                                   "ex damage, excess dmg, exc dmg, ex dmg, xs dam, xs damage"},
    {"Sensor",           Group::track,   sensor,   "sen, sens"},
    {"Scanner",          Group::track,   scanner,  "scan, scnr"},
    {"Damage Control",   Group::track,   damcon,   "dam con, dam control, d con, dc, damage con, dmg con, dmg control, dam ctrl, dam cont"},

    {"Shield",           Group::shield,  ignored,  "shld, shd, sh, shield strength, shield facing"},

    {"Crew",             Group::note,    ignored,  "crew unit, regular crew, general crew, deck crew, min crew, minimum crew, passenger", complement},
    {"Boarding Parties", Group::note,    ignored,  "boarding party, boarding, bp, brd prt, brd party, marine, commando", complement},
    {"T-Bombs",          Group::note,    ignored,  "t bomb, tb, transporter bomb, trans bomb, nsm, nuclear space mine", complement},
    {"Marker",           Group::note,    ignored,  "het, high energy turn, bd, breakdown, ppt, uim, derfacs, hit and run, hit run, "
                                                   "spare shuttle, wild weasel, nimble, ecm, eccm, ew, stealth"},
    {"Ship data",        Group::note,    ignored,  "bpv, epv, size class, size, turn mode, movement, move, life support, fire control, "
                                                   "erratic maneuver, command, tech level, yis, in service, ship name, name, ship, "
                                                   "class, type, tech, date, empire, race, reference, ref, source, refit, note, "
                                                   "remark, comment, point value, acceleration, drone control, seeking weapon control, "
                                                   "control channel, built, introduced, page, rule, ssd, product, id, index, "
                                                   "row, qty, quantity"},
    {"Sum",              Group::note,    ignored,  "internal, explosion strength, exp strength, exp str, expl str, explosion, box count"},
});
// clang-format on

/// They say where or which, and never what. So do numbers and single letters.
inline constexpr std::string_view sides =
    " front fore forward fwd aft rear back left right port starboard stbd side center centre "
    "central"
    " ctr main bow stern top bottom upper lower each both dorsal ventral boom saucer wing nose "
    "waist pod"
    " f a c l r fl fr lf rf lr rl rr al ar lh rh ";
inline constexpr std::string_view arcs_and_numbers =
    " fa fh fx fp ra rx rp ls rs lp ap arc arcs ii iii iv no nbr nr num number and st nd rd th box "
    "boxes of ";

/// Beside another name, these only describe it: "Emer Impulse", "Type-A Drone".
inline constexpr std::string_view describing =
    " emer emerg emergency aux auxiliary flag engine rack name ship class type size tech move "
    "movement"
    " command internal refit note spec ref stealth explosion source race ew page rule ssd row id "
    "index built qty ";

/// These make a piece of equipment of any name: a "Shield Generator" is no shield.
inline constexpr std::string_view equipment =
    " generator projector emitter booster quarters bay deck room array launcher tube mount cannon "
    "gun"
    " beam device drive system station computer control suite module ";

inline constexpr std::string_view sums = " total totals tot ttl subtotal subtotals sum ";

/// A name that ends in one of these is a figure about the ship.
inline constexpr std::string_view figures =
    " cost costs value points pts rating speed bonus modifier range year date limit price rate max "
    "maximum ";

/// With one of these, a known system's name stands for what it holds or imitates.
inline constexpr std::string_view contents =
    " dummy dummies pseudo ammo ammunition reload reloads round rounds charge charges capacitor"
    " capacitors spare spares ";

} // namespace starwright::expstr::names
