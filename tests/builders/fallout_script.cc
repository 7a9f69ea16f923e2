#include "tests/builders/fallout_script.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <sstream>

#include "codec/io/storage.h"

namespace wastefs::testing {
namespace {

const std::map<std::string, std::vector<int>> kScriptWords = {
    {"get_declared", {0x8012}},
    {"set_declared", {0x8013}},
    {"swap", {0x8018}},
    {"pop", {0x801A}},
    {"dup", {0x801B}},
    {"set_temporary", {0x8031}},
    {"temporary", {0x8032}},
    {"==", {0x8033}},
    {"!=", {0x8034}},
    {"<=", {0x8035}},
    {">=", {0x8036}},
    {"<", {0x8037}},
    {">", {0x8038}},
    {"+", {0x8039}},
    {"-", {0x803A}},
    {"*", {0x803B}},
    {"/", {0x803C}},
    {"and", {0x803E}},
    {"or", {0x803F}},
    {"&", {0x8040}},
    {"|", {0x8041}},
    {"^", {0x8042}},
    {"~", {0x8043}},
    {"not", {0x8045}},
    {"negate", {0x8046}},
    {"random", {0x80B4}},
    {"display", {0x80B8}},
    {"self", {0x80BC}},
    {"local", {0x80C1}},
    {"set_local", {0x80C2}},
    {"map_variable", {0x80C3}},
    {"set_map_variable", {0x80C4}},
    {"global", {0x80C5}},
    {"set_global", {0x80C6}},
    {"time", {0x80EA}},
    {"message", {0x8105}},
    {"reply", {0x811E}},
    {"option", {0x8121}},
    {"return", {0x800D, 0x8019, 0x802A, 0x8029, 0x800C, 0x801C}}};

class ScriptWriter {
 public:
  explicit ScriptWriter(const std::vector<ScriptProcedure>& procedures) : procedures_(procedures) {}

  Bytes Write(const std::vector<int>& declared) {
    Opcodes({0x8002});
    Push(18);
    Opcodes({0x800D});
    const std::size_t first_jump = Push(0);
    Opcodes({0x8004, 0x8010, 0x801A, 0x8020, 0x801A, 0x8021, 0x801A, 0x8022, 0x801A, 0x8023, 0x8024,
             0x8025, 0x8026});
    const std::vector<std::size_t> body_fields = WriteTables();

    PointHere(first_jump);
    Opcodes({0x802C});
    for (const int value : declared) Push(value);
    Push(0);
    Opcodes({0x8003});
    Push(18);
    Opcodes({0x8004});

    PointHere(body_fields[0]);
    for (std::size_t i = 0; i < procedures_.size(); ++i) {
      PointHere(body_fields[i + 1]);
      Opcodes({0x802B});
      std::istringstream words(procedures_[i].code + " 0 return");
      for (std::string word; words >> word;) WriteWord(word);
      Opcodes({0x802A, 0x8029, 0x801C});
    }
    return bytes_;
  }

 private:
  // Gives where each procedure's address belongs. Procedure 0 is a dummy.
  std::vector<std::size_t> WriteTables() {
    std::vector<ScriptProcedure> rows{{".............."}};
    rows.insert(rows.end(), procedures_.begin(), procedures_.end());
    Bytes names;
    std::vector<std::size_t> body_fields;
    Number(rows.size());
    for (const ScriptProcedure& row : rows) {
      const std::size_t padded = (row.name.size() + 2) / 2 * 2;
      AppendNumber(names, kU16Be, static_cast<std::int64_t>(padded));
      Number(4 + names.size());
      Append(names, AsBytes(row.name + std::string(padded - row.name.size(), '\0')));
      bytes_.resize(bytes_.size() + 12);
      body_fields.push_back(bytes_.size());
      Number(0);
      Number(row.argument_count);
    }
    Number(names.size());
    Append(bytes_, names);
    Number(0xFFFFFFFF);
    Number(0xFFFFFFFF);  // There are no strings.
    return body_fields;
  }

  void WriteWord(const std::string& word) {
    if (const auto known = kScriptWords.find(word); known != kScriptWords.end()) {
      Opcodes(known->second);
    } else if (word == "if" || word == "while" || word == "call") {
      open_.push_back({Push(0), word == "while"});
      if (word == "call") Opcodes({0x800D});
    } else if (word == "then" || word == "do" || word == "break") {
      Opcodes({word == "then" ? 0x802F : word == "do" ? 0x8030 : 0x8004});
    } else if (word == "else") {
      const std::size_t over_else = Push(0);
      Opcodes({0x8004});
      PointHere(open_.back().address_field);
      open_.back().address_field = over_else;
    } else if (word == "end" || word == "invoke") {
      if (open_.back().is_loop) Push(static_cast<std::int64_t>(open_.back().address_field) + 4);
      if (open_.back().is_loop) Opcodes({0x8004});
      if (word == "invoke") Opcodes({0x8005});
      PointHere(open_.back().address_field);
      open_.pop_back();
    } else if (word.starts_with('@')) {
      Push(1 + (std::ranges::find(procedures_, word.substr(1), &ScriptProcedure::name) -
                procedures_.begin()));
    } else if (word.starts_with("op")) {
      Opcodes({std::stoi(word.substr(2), nullptr, 16)});
    } else {
      Push(std::stoll(word, nullptr, 0));
    }
  }

  void Number(std::size_t number) {
    AppendNumber(bytes_, kU32Be, static_cast<std::int64_t>(number));
  }

  void Opcodes(const std::vector<int>& opcodes) {
    for (const int opcode : opcodes) AppendNumber(bytes_, kU16Be, opcode);
  }

  // Gives the offset of the number.
  std::size_t Push(std::int64_t number) {
    Opcodes({0xC001});
    AppendNumber(bytes_, kI32Be, number);
    return bytes_.size() - 4;
  }

  void PointHere(std::size_t field) {
    StoreNumber(&bytes_[field], kU32Be, static_cast<std::int64_t>(bytes_.size()));
  }

  struct OpenConstruct {
    std::size_t address_field;
    bool is_loop;
  };

  const std::vector<ScriptProcedure>& procedures_;
  Bytes bytes_;
  std::vector<OpenConstruct> open_;
};

}  // namespace

Bytes BuildScript(const std::vector<ScriptProcedure>& procedures,
                  const std::vector<int>& declared) {
  return ScriptWriter(procedures).Write(declared);
}

}  // namespace wastefs::testing
