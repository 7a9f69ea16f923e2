#include "tests/builders/fallout_install.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <utility>

#include "codec/io/error.h"
#include "fs/system/errors.h"
#include "tests/builders/fallout_data.h"
#include "tests/builders/fallout_script.h"

namespace wastefs::testing {
namespace {

constexpr std::size_t kModScripts = 1300;
constexpr std::size_t kModPrototypes = 500;
constexpr std::size_t kModMaps = 66;

// `pattern` once for each number, which it has as {0}, beside that times 100 and that modulo 7.
std::string Numbered(std::size_t first, std::size_t count, std::string_view pattern) {
  std::string text;
  for (std::size_t n = first; n < first + count; ++n) {
    text += fmt::format(fmt::runtime(pattern), n, 100 * n, n % 7);
  }
  return text;
}

std::vector<std::string> ModMapFiles(const SlotSpec& slot) {
  std::vector<std::string> files(kModMaps, "UNUSED");
  for (const MapSpec& map : slot.maps) {
    const auto index = static_cast<std::size_t>(map.index);
    if (index >= files.size()) files.resize(index + 1, "UNUSED");
    files[index] = map.name;
  }
  return files;
}

void AddFallout1World(const SlotSpec& slot, GameFileMap& files) {
  std::string& messages = files["text/english/game/map.msg"];
  std::size_t index = 0;
  for (const std::string& file : ModMapFiles(slot)) {
    messages += fmt::format("{{{}}}{{}}{{{}.MAP}}\r\n", index++, file);
  }
  messages += Numbered(0, 12, "{{5{0:02}}}{{}}{{Mod Town {0}}}\r\n");
}

void AddFallout2World(const SlotSpec& slot, GameFileMap& files) {
  std::size_t index = 0;
  for (const std::string& file : ModMapFiles(slot)) {
    files["data/maps.txt"] +=
        fmt::format("[Map {0:03}]\r\nlookup_name=Mod Map {0}\r\nmap_name={1}\r\n", index++, file);
  }
  files["data/city.txt"] = Numbered(0, slot.towns,
                                    "[Area {0:02}]\r\narea_name=Area {0}\r\ntownmap_art_idx=-1\r\n"
                                    "entrance_0=On,1,1,Mod Map {0},-1,-1,0\r\n");
  files["text/english/game/map.msg"] =
      Numbered(0, slot.towns, "{{15{0:02}}}{{}}{{Mod Town {0}}}\r\n");
  std::string& party = files["data/party.txt"];
  party = "[Party Member 0]\r\nparty_member_pid=16777216\r\n";
  index = 0;
  for (const std::int32_t pid : slot.companions) {
    party += fmt::format("[Party Member {}]\r\nparty_member_pid={}\r\n", ++index, pid);
  }
}

}  // namespace

GameFileMap ModDataFor(const SlotSpec& slot) {
  GameFileMap files{
      {"data/vault13.gam", "GAME_GLOBAL_VARS:\r\n" + Numbered(0, slot.globals.size(),
                                                              "MOD_GLOBAL_{0} :=0; // ({0})\r\n")},
      {"scripts/scripts.lst", Numbered(0, kModScripts, "script_{0}.int ; # local_vars={2}\r\n")},
      {"proto/items/items.lst", Numbered(1, kModPrototypes, "{0:08}.pro\r\n")},
      {"text/english/game/pro_item.msg",
       Numbered(1, kModPrototypes, "{{{1}}}{{}}{{Mod Item {0}}}\r\n")},
      {"text/english/game/pro_crit.msg",
       Numbered(1, kModPrototypes, "{{{1}}}{{}}{{Mod Critter {0}}}\r\n")}};
  for (const MapSpec& map : slot.maps) {
    files["maps/" + map.name + ".gam"] =
        "MAP_GLOBAL_VARS:\r\n" + Numbered(0, map.variables.size(), "MAP_VAR_{0} :=0;\r\n");
  }
  (slot.game == 1 ? AddFallout1World : AddFallout2World)(slot, files);
  return files;
}

std::string BuildItemPrototype(std::int32_t pid, std::int32_t subtype, const Words& words) {
  Bytes bytes;
  AppendWords(bytes, {pid, 100 * pid, /*fid=*/pid % 100, 0, 0, /*flags=*/8, 0, -1, subtype});
  bytes.resize(57);
  AppendWords(bytes, words);
  return std::string(AsText(bytes));
}

GameFileMap LargeGameData(std::size_t members, std::size_t bytes) {
  constexpr std::size_t kPrototypes = 7600;
  constexpr std::size_t kScripts = 1300;
  std::mt19937 random(1);
  GameFileMap files = SampleGameData();
  for (const char* list : {"proto/items/items.lst", "proto/critters/critters.lst"}) {
    files[list] = Numbered(1, kPrototypes, "{0:08}.pro\r\n");
  }
  for (std::int32_t pid = 1; std::cmp_less_equal(pid, kPrototypes); ++pid) {
    files[fmt::format("proto/items/{:08}.pro", pid)] = BuildItemPrototype(pid, 0, Words(18, 0));
  }
  files["scripts/scripts.lst"] = Numbered(0, kScripts, "script_{0}.int ; # local_vars={2}\r\n");
  for (std::size_t script = 0; script < kScripts; ++script) {
    std::vector<ScriptProcedure> procedures;
    for (int n = 0; n < 40; ++n) {
      std::string code;
      for (int line = 0; line < 8; ++line)
        code += fmt::format("if {} global then 1 {} set_global end ", random() % 4, random() % 99);
      procedures.push_back({fmt::format("Node{:03}", n), code});
    }
    files[fmt::format("scripts/script_{}.int", script)] = AsText(BuildScript(procedures));
    if (script % 3 == 0) continue;
    std::string& dialog = files[fmt::format("text/english/dialog/script_{}.msg", script)];
    for (int id = 100; id < 190; ++id) {
      dialog += fmt::format(
          "{{{}}}{{}}{{I have {} caps for the one who finds {} number {}, and {} more if it is "
          "whole.}}\r\n",
          id, random() % 999, random() % 50 == 0 ? "vault" : "cave", random() % 99, random());
    }
  }
  for (MapSpec map : LargeFallout2Slot(155, 2600).maps) {
    map.saved = false;
    files["maps/" + map.name + ".map"] = AsText(BuildFalloutMap(map, 20));
  }
  for (const auto& file : files) bytes -= file.second.size();
  // Pictures pack to about half, and sounds not at all.
  for (const std::size_t mean = bytes / (members - files.size()); files.size() < members;) {
    const std::size_t n = files.size();
    const bool is_sound = n % 3 == 0;
    std::string& content = files[is_sound ? fmt::format("sound/sfx{:02}/{}.acm", n % 40, n)
                                          : fmt::format("art/kind{:02}/{}.frm", n % 20, n)];
    content.resize(n % 100 == 0 ? 50 * mean : random() % mean);
    for (char& byte : content) byte = static_cast<char>(random() % (is_sound ? 256 : 12));
  }
  return files;
}

void WriteGameFiles(const std::string& folder, const GameFileMap& files) {
  for (const auto& [name, content] : files) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary);
    if (!(file << content << std::flush)) os::FailWithLastError(path.string(), "write");
  }
}

std::string WriteInstall(const std::string& folder, const SlotSpec& slot, std::size_t members) {
  GameFileMap files = ModDataFor(slot);
  for (std::size_t n = 0; files.size() < members; ++n) {
    files[fmt::format("art/scenery{:02}/frame{:05}.frm", n % 40, n)] = "";
  }
  const Bytes master = slot.game == 1 ? BuildDat1(files) : BuildDat2(files);
  WriteGameFiles(folder, {{slot.game == 1 ? "fallout.cfg" : "fallout2.cfg",
                           "[system]\r\nmaster_dat=master.dat\r\nmaster_patches=data\r\n"},
                          {"master.dat", std::string(AsText(master))}});
  std::string saved = folder + "/data/SAVEGAME/SLOT01";
  WriteSlot(saved, slot);
  return saved;
}

}  // namespace wastefs::testing
