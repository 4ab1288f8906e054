#pragma once

#include <expected>
#include <functional>

#include "client/menu/menu.hpp"
#include "client/pages/stage.hpp"
#include "client/picture/line_editor.hpp"

namespace connectn::client {

/// Asks a form's questions and opens what it asks for. If that fails, the form is still there with
/// all its answers.
class FormPage final : public Page {
 public:
  using Submit = std::function<std::expected<Activity, FormFault>(const Form&)>;

  /// By default the form is submitted as one of the menu's.
  FormPage(Stage& stage, Form form, Submit on_submit = nullptr);

  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;
  void uncovered(const Remark& remark) override;

 private:
  Field& field() { return form_.fields[static_cast<std::size_t>(chosen_)]; }
  void choose(int index);
  void edit(const Key& key);
  void turn_option(const Key& key);
  void send();

  Stage& stage_;
  Form form_;
  Submit on_submit_;
  int chosen_ = 0;
  LineEditor editor_;
  /// Until it is edited, typing replaces what the field holds.
  bool untouched_ = true;
  Remark remark_;
};

}  // namespace connectn::client
