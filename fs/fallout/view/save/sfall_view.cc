#include "fs/fallout/view/save/sfall_view.h"

#include <utility>

#include "codec/fallout/save/sfall_keys.h"
#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/view/save/sfall_arrays_view.h"
#include "fs/fallout/view/save/sfall_perks_view.h"

namespace wastefs::fallout {
namespace {

constexpr std::string_view kSfallVariables = "sfallgv.sav";
constexpr char kSfallFiles[][12] = {"sfallgv.sav", "sfalldb.sav", "sfallfs.sav"};

// Refuses bytes that sfall would not load.
void RequireSoundSfallFile(ByteView bytes) {
  try {
    const auto broken = ParseSfallFile(bytes).broken;
    if (broken) Fail(Code::kDamaged, "{}", broken->cause);
  } catch (const Error& error) {
    Fail(Code::kInvalid, "the file would no longer parse: {}", error.what());
  }
}

class SfallDocument final : public store::Document {
 public:
  SfallDocument(std::string name, Bytes bytes)
      : name_(std::move(name)),
        stored_(std::move(bytes)),
        file_(Within(name_, [this] { return ParseSfallFile(stored_); })) {}

  const std::string& name() const { return name_; }
  SfallFile& file() { return file_; }

  std::optional<Bytes> Encode() override {
    Bytes bytes = EncodeSfallFile(file_);
    if (bytes == stored_) return std::nullopt;
    const SfallFile again = ParseSfallFile(bytes);
    if ((file_.arrays && !again.arrays) || EncodeSfallFile(again) != bytes) {
      Fail(Code::kInvalid, "{}: the edit would not read back as it was meant", name_);
    }
    return bytes;
  }

  std::size_t Footprint() const override { return 16 * stored_.size(); }

 private:
  std::string name_;
  Bytes stored_;
  SfallFile file_;
};

std::shared_ptr<SfallDocument> LoadSfall(store::Folder& slot) {
  const std::string name = slot.Find(kSfallVariables).value_or(std::string(kSfallVariables));
  return slot.Load<SfallDocument>(
      name, [&] { return std::make_shared<SfallDocument>(name, slot.Read(name)); });
}

tree::Entry SfallGlobalEntry(SfallGlobal& global, std::string_view file) {
  tree::Value value = tree::FieldValue({global.record, {file, global.offset}}, kSfallGlobalValue);
  value.remove = [&global] { global.is_removed = true; };
  return {.id = SfallKeyName(global), .node = std::move(value)};
}

// A global is a file, so a mount cannot reach its `remove`.
tree::Value ForgetSfallGlobal(SfallFile& file) {
  const auto forget = [&file](const tree::Datum& wanted) {
    const auto& name = std::get<std::string>(wanted);
    SfallGlobal* found = nullptr;
    for (SfallGlobal& global : file.globals) {
      const std::string key = SfallKeyName(global);
      if (key == name || (found == nullptr && EqualsIgnoringCase(key, name))) found = &global;
    }
    if (found == nullptr) Fail(Code::kNotFound, "there is no sfall global {}", Printable(name));
    found->is_removed = true;
  };
  return {.type = {tree::Kind::kAsciiText, Range{0, 3 * kSfallKeySize}},
          .get = [] { return tree::Datum(std::string()); },
          .set = forget};
}

void ListSfallGlobals(tree::Listing& listing, SfallDocument& document) {
  for (SfallGlobal& global : document.file().globals) {
    listing.entries.push_back(SfallGlobalEntry(global, document.name()));
  }
  listing.Add("forget", ForgetSfallGlobal(document.file())).listed = false;
  listing.add = [&document](const tree::NewEntry& request) {
    const auto global = SfallGlobalNamed(request.name);
    if (!global)
      Fail(Code::kNotFound, "the name of an sfall global is a number or exactly eight characters");
    return SfallGlobalEntry(document.file().globals.emplace_back(*global), document.name());
  };
}

void ListSfallArraysOf(tree::Listing& listing, SfallDocument& document) {
  SfallFile& file = document.file();
  if (file.arrays) return ListSfallArrays(listing, *file.arrays, document.name());
  const bool is_old = file.is_tail_known;
  listing.add = [is_old](const tree::NewEntry&) -> tree::Entry {
    Fail(Code::kUnsupported, "{}",
         is_old ? "the version of sfall that wrote this save has no saved arrays"
                : "the arrays of this save cannot be read; they are in sfall/blocks/tail");
  };
}

tree::Block SfallFileBlock(store::Folder& slot, const std::string& name) {
  const auto write = [&slot, name](ByteView bytes) {
    if (EqualsIgnoringCase(name, kSfallVariables)) {
      RequireSoundSfallFile(bytes);
    } else if (bytes.size() != slot.Size(name)) {
      Fail(Code::kInvalid, "its layout is not known, so it must keep its {} bytes",
           slot.Size(name));
    }
    slot.Write(name, ToBytes(bytes));
  };
  return {.read = [&slot, name] { return slot.Read(name); }, .write = write};
}

tree::Block SfallTailBlock(SfallDocument& document) {
  SfallFile& file = document.file();
  const auto write = [&file](ByteView bytes) {
    file.tail = ToBytes(bytes);
    RequireSoundSfallFile(EncodeSfallFile(file));
  };
  return {.read = [&file] { return file.tail; }, .write = write, .origin = {document.name()}};
}

void ListSfallBlocks(tree::Listing& listing, store::Folder& slot, SfallDocument* document) {
  for (const std::string_view file : kSfallFiles) {
    const auto name = slot.Find(file);
    if (name) listing.Add(file.substr(0, file.find('.')), SfallFileBlock(slot, *name));
  }
  if (document != nullptr && !document->file().is_tail_known) {
    listing.Add("tail", SfallTailBlock(*document));
  }
}

void AddSfallValues(tree::Listing& listing, SfallDocument& document) {
  const auto folder = [&document](void (*list)(tree::Listing&, SfallDocument&)) {
    return tree::Directory{.list = [&document, list](tree::Listing& in) { list(in, document); }};
  };
  listing.Add("globals", folder(ListSfallGlobals));
  listing.Add("arrays", folder(ListSfallArraysOf));
  SfallFile& file = document.file();
  if (file.perks) AddSfallPerks(listing, *file.perks, document.name());
  if (!file.broken) return;
  const auto repair = [&file] { file.tail = file.broken->repaired_tail; };
  listing
      .Add(fmt::format("broken_{}", file.broken->name),
           tree::Directory{.list = [](tree::Listing&) {}, .remove = repair})
      .listed = false;
}

void ListSfall(tree::Listing& listing, store::Folder& slot) {
  SfallDocument* document = nullptr;
  try {
    if (slot.Find(kSfallVariables)) document = &listing.Keep(LoadSfall(slot));
  } catch (const Error& error) {
    if (error.code() != Code::kDamaged) throw;  // `check` names it, and its block can repair it.
  }
  if (document != nullptr) AddSfallValues(listing, *document);
  listing.Add("blocks", tree::Directory{.list = [&slot, document](tree::Listing& blocks) {
                ListSfallBlocks(blocks, slot, document);
              }});
}

}  // namespace

void AddSfall(tree::Listing& root, store::Folder& slot) {
  for (const std::string_view file : kSfallFiles) {
    if (!slot.Find(file)) continue;
    root.Add("sfall", tree::Directory{
                          .list = [&slot](tree::Listing& listing) { ListSfall(listing, slot); }});
    return;
  }
}

Problems CheckSfall(store::Folder& slot, const Advise& advise) {
  const auto name = slot.Find(kSfallVariables);
  if (!name) return {};
  try {
    const auto document = LoadSfall(slot);
    const auto& broken = document->file().broken;
    if (!broken) return {};
    return {{Severity::kError, *name, 0,
             fmt::format("broken sfall {}: {}", broken->name, broken->cause) +
                 advise("keep those before it and drop the rest",
                        fmt::format("sfall/broken_{}/remove=1", broken->name))}};
  } catch (const Error& error) {
    return {ErrorIn(*name, error.what())};
  }
}

}  // namespace wastefs::fallout
