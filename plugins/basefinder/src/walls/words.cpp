#include "walls/words.hpp"

#include <algorithm>

#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

constexpr std::size_t longest_name = 128;

/// Each list has a blank before and after every word.
namespace vocabulary {
constexpr std::string_view solid =
    " collision collide collider collidable collideable colliding colision colisione colisao colisor kollision"
    " kollisionen collisione collison colisión colisão colisoe colisõe solid blocked blocking blocker impassable"
    " impassible ";
constexpr std::string_view wall = " wall obstacle barrier block pared parede muro mur obstaculo obstáculo ";
constexpr std::string_view walkable = " walk walkable passable traversable navigable pathable ";
constexpr std::string_view negation = " no non not un without ignore disable disabled ";
/// These let a player through even if they are called collisions.
constexpr std::string_view permeable = " oneway way semi semisolid through passthrough trigger sensor ";
constexpr std::string_view passage =
    " ladder rope vine climb climbable door doorway event portal teleport warp exit spike hazard trap damage hurt"
    " hurtbox kill death air empty transition interact interaction dialog dialogue navigation navmesh"
    " occluder occlusion ";
constexpr std::string_view actor =
    " player hero spawn spawner start enemy enemie mob monster npc coin pickup collectable collectible key goal"
    " checkpoint camera gem powerup character creature potion ammo loot ";
/// "Above player" is no actor.
constexpr std::string_view preposition = " above below over under behind ";
constexpr std::string_view path = " path road stair swamp slow ";
constexpr std::string_view bridge = " bridge pier dock walkway ";
constexpr std::string_view floor = " floor ground grass sand land terrain ice snow mud dirt ";
constexpr std::string_view liquid = " water lava acid pit hole sea ocean river lake ";
constexpr std::string_view platform = " platform ledge ";
constexpr std::string_view scenery =
    " tree rock boulder bush bushe hedge fence building house furniture table crate barrel cliff mountain pillar brick"
    " pipe ceiling bound border ";
constexpr std::string_view outline = " boundary boundarie hitbox hitboxe ";
constexpr std::string_view side = " top up down bottom left right north south east west ";
constexpr std::string_view height = " top up down ";
/// Whatever has one of these in its name is only to be looked at.
constexpr std::string_view art =
    " back background bg behind shadow decal art color colour debug fake secret light lighting ";
/// The same, unless it is said to collide.
constexpr std::string_view decor = " deco decor decoration decorative ";
/// The same, of what ends in one of these.
constexpr std::string_view trim =
    " detail overlay overhead top roof canopy foreground fg fringe backdrop sky cloud star parallax carpet rug flower"
    " item effect fx fog room region music sound note ";
/// With these, a word for walls means walls that are not in use, or not for the player.
constexpr std::string_view qualifier =
    " old copy backup unused temp breakable destructible enemy enemie npc mob monster ai camera bullet projectile sight"
    " vision flying ";
/// Colliding with these stops no one.
constexpr std::string_view pickup = " coin pickup ";
constexpr std::string_view filler =
    " layer map mask tile tilemap object obj data grid int level area zone shape box boxe rect line is has can move"
    " movement ";
}  // namespace vocabulary

bool is_among(std::string_view list, const std::string& word) {
  if (list.find(' ' + word + ' ') != std::string_view::npos) return true;
  return word.ends_with('s') && list.find(' ' + word.substr(0, word.size() - 1) + ' ') != std::string_view::npos;
}

/// Splits a word that was written as one: "nocollide", "collisionlayer".
void add_word(std::vector<std::string>& words, const std::string& word) {
  const auto is_core = [](const std::string& part) {
    return is_among(vocabulary::solid, part) || is_among(vocabulary::wall, part) ||
           is_among(vocabulary::walkable, part);
  };
  const auto is_affix = [](const std::string& part) {
    return is_among(vocabulary::negation, part) || is_among(vocabulary::filler, part) ||
           is_among(vocabulary::side, part);
  };
  constexpr std::size_t longest_compound = 24;
  for (std::size_t cut = 2; word.size() <= longest_compound && cut + 2 < word.size(); ++cut) {
    const std::string first = word.substr(0, cut);
    const std::string second = word.substr(cut);
    if ((is_core(first) && is_affix(second)) || (is_core(second) && is_affix(first))) {
      add_word(words, first);
      return add_word(words, second);
    }
  }
  if (word.size() > 1 && !is_among(vocabulary::filler, word)) words.push_back(word);
}

bool is_foreign(char c) { return static_cast<unsigned char>(c) >= 0x80; }

std::vector<std::string> words_of(std::string_view name) {
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  const auto is_small = [](char c) { return (c >= 'a' && c <= 'z') || is_foreign(c); };
  std::vector<std::string> words;
  std::string word;
  for (const char c : name) {
    if (!word.empty() && !is_small(c) && (!is_capital(c) || is_small(word.back())))
      add_word(words, lower_case(std::exchange(word, "")));
    if (is_capital(c) || is_small(c)) word += c;
  }
  add_word(words, lower_case(word));
  return words;
}

bool has_word_of(std::string_view list, std::span<const std::string> words) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(list, word); });
}

bool is_qualified(std::span<const std::string> words) {
  return has_word_of(vocabulary::art, words) || has_word_of(vocabulary::qualifier, words);
}

/// Of a name that has a word for collisions or walls.
Meaning meaning_of_wall_name(std::vector<std::string> words) {
  if (has_word_of(vocabulary::negation, words)) return Meaning::open;
  // A word of another script may be a negation.
  const auto is_unreadable = [](const std::string& word) {
    return std::ranges::any_of(word, is_foreign) && !is_among(vocabulary::solid, word) &&
           !is_among(vocabulary::wall, word);
  };
  if (is_qualified(words) || std::ranges::any_of(words, is_unreadable)) return Meaning::unclear;
  const bool has_passage = has_word_of(vocabulary::passage, words);
  if (has_word_of(vocabulary::solid, words)) {
    const bool stops_all =
        !has_passage && !has_word_of(vocabulary::height, words) && !has_word_of(vocabulary::pickup, words);
    return stops_all ? Meaning::solid : Meaning::unclear;
  }
  if (has_word_of(vocabulary::decor, words)) return Meaning::unclear;
  // "Top wall" is a wall, but "Wall tops" may be drawn over the player.
  std::erase_if(words, [](const std::string& word) {
    return is_among(vocabulary::side, word) && !is_among(vocabulary::height, word);
  });
  if (has_passage || !is_among(vocabulary::wall, words.back())) return Meaning::partly;
  return words.size() == 1 ? Meaning::wall : Meaning::kind_of_wall;
}

/// Whether a layer's name makes it something other than the walls or collisions that its group is called.
bool qualifies(const std::string& name, Meaning group) {
  const std::vector<std::string> words = words_of(name.substr(0, longest_name));
  return is_qualified(words) || (group != Meaning::solid && has_word_of(vocabulary::decor, words));
}

/// Whether a true property closes only one side, or is a setting whose value only happens to be 1 or empty.
bool is_partial(const std::string& key, const std::string& value) {
  const std::vector<std::string> words = words_of(key);
  const std::string lowered = lower_case(key);
  return has_word_of(vocabulary::side, words) || ((value.empty() || value == "1") && words.size() > 1) ||
         (value == "1" && (lowered.ends_with("layer") || lowered.ends_with("mask")));
}

/// A property with no value says so by being there.
std::optional<bool> truth_of(const std::string& value) {
  const std::string word = lower_case(value);
  if (word.empty() || word == "true" || word == "t" || word == "1" || word == "yes") return true;
  if (word == "false" || word == "f" || word == "0" || word == "no" || word == "none") return false;
  return std::nullopt;
}

bool is_permeable(std::string_view name) {
  return meaning_of(name) == Meaning::passage && has_word_of(vocabulary::permeable, words_of(name));
}

Meaning meaning_of_property(const std::string& key, const std::string& value) {
  if (is_among(" type kind class tiletype tile_type tag ", lower_case(key))) return meaning_of(value);
  const Meaning named = meaning_of(key);
  const std::optional<bool> truth = truth_of(value);
  if (named == Meaning::solid || named == Meaning::wall) {
    if (truth == true) return is_partial(key, value) ? Meaning::unclear : Meaning::solid;
    if (truth == false) {
      return named == Meaning::solid && !has_word_of(vocabulary::side, words_of(key)) ? Meaning::open : Meaning::none;
    }
    const Judgement of_value{meaning_of(value)};
    if (of_value.names_a_wall() || is_among(" full all fixed static ", lower_case(value))) return Meaning::solid;
    if (of_value.is_passable()) return Meaning::open;
    const bool is_kind = named == Meaning::solid && !is_partial(key, "1") && of_value.meaning != Meaning::platform &&
                         !has_word_of(vocabulary::side, words_of(value));
    return is_kind ? Meaning::partly : Meaning::unclear;
  }
  if (named == Meaning::passage && truth == true) return Meaning::passage;
  if (named != Meaning::open || !truth) return Meaning::none;
  if (*truth) return Meaning::open;
  const std::vector<std::string> words = words_of(key);
  return words.size() == 1 && is_among(vocabulary::walkable, words.front()) ? Meaning::solid : Meaning::none;
}

/// Which of several things that are said of one piece counts.
enum class Rank { none, decoration, hint, doubt, name, says_open, says_solid };

Rank rank_of(const Judgement& one, const Marks& marks) {
  if (one.meaning == Meaning::none) return Rank::none;
  if (one.meaning == Meaning::decoration) return Rank::decoration;
  if (one.by_property && one.meaning == Meaning::solid) return Rank::says_solid;
  if (one.by_property && (one.meaning == Meaning::open || one.meaning == Meaning::passage)) return Rank::says_open;
  if (one.meaning == Meaning::unclear || one.meaning == Meaning::partly)
    return one.by_property ? Rank::doubt : Rank::name;
  if (one.meaning == Meaning::actor && one.label != marks.name && one.label != marks.type) return Rank::hint;
  return one.names_a_wall() || one.is_passable() ? Rank::name : Rank::hint;
}

}  // namespace

Meaning meaning_of(std::string_view name) {
  if (name.empty() || name.size() > longest_name) return Meaning::none;
  const std::vector<std::string> words = words_of(name);
  if (words.empty()) return Meaning::none;
  const auto has = [&](std::string_view list) { return has_word_of(list, words); };
  const auto ends_in = [&](std::string_view list) { return is_among(list, words.back()); };
  if (has(vocabulary::walkable)) return has(vocabulary::negation) ? Meaning::solid : Meaning::open;
  if (has(vocabulary::permeable)) return Meaning::passage;
  if (has(vocabulary::solid) || has(vocabulary::wall)) return meaning_of_wall_name(words);
  if (has(vocabulary::passage)) return Meaning::passage;
  if (has(vocabulary::preposition)) return Meaning::decoration;
  if (has(vocabulary::actor)) return ends_in(" house building ") ? Meaning::scenery : Meaning::actor;
  if (has(vocabulary::art) || has(vocabulary::decor)) return Meaning::decoration;
  if (has(vocabulary::platform)) return Meaning::platform;
  if (ends_in(vocabulary::trim)) return Meaning::decoration;
  if (has(vocabulary::qualifier)) return Meaning::none;
  if (ends_in(vocabulary::bridge)) return Meaning::bridge;
  if (ends_in(vocabulary::path)) return Meaning::path;
  if (has(vocabulary::liquid)) return Meaning::liquid;
  if (ends_in(vocabulary::outline)) return words.size() == 1 ? Meaning::outline : Meaning::scenery;
  if (ends_in(vocabulary::scenery)) return Meaning::scenery;
  return ends_in(vocabulary::floor) ? Meaning::floor : Meaning::none;
}

Judgement judge(const Marks& marks) {
  // A sensor is marked as colliding so that touching it is noticed.
  for (const auto& [key, value] : marks.properties) {
    if (!value.empty() && truth_of(value) == true && is_permeable(key)) return {Meaning::passage, key, true};
  }
  Judgement best;
  Rank best_rank = Rank::none;
  const auto consider = [&](const Judgement& one) {
    const Rank rank = rank_of(one, marks);
    if (rank <= best_rank) return;
    best_rank = rank;
    best = one;
  };
  consider({meaning_of(marks.type), marks.type});
  consider({meaning_of(marks.name), marks.name});
  for (const std::string& tag : marks.tags) {
    const Judgement of_tag{meaning_of(tag), tag};
    // "Shadows" in the group "Walls" are wall shadows.
    consider(of_tag.names_a_wall() && qualifies(marks.name, of_tag.meaning) ? Judgement{Meaning::unclear, marks.name}
                                                                            : of_tag);
  }
  for (const auto& [key, value] : marks.properties)
    consider({meaning_of_property(key, value), truth_of(value) == true ? key : key + '=' + value, true});
  return best;
}

std::string actor_label(const Marks& marks) {
  if (meaning_of(marks.type) == Meaning::actor) return marks.type;
  return marks.type.empty() && meaning_of(marks.name) == Meaning::actor ? marks.name : "";
}

std::vector<std::string> labels_of(const Marks& marks) {
  std::vector<std::string> labels{marks.type, marks.name};
  labels.insert(labels.end(), marks.tags.begin(), marks.tags.end());
  for (const auto& [key, value] : marks.properties) {
    if (truth_of(value) == true) labels.push_back(key);
    labels.push_back(key + '=' + value);
  }
  std::erase(labels, "");
  return labels;
}

}  // namespace mapsight::basefinder
