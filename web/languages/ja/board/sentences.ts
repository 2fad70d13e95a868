import type * as english from "../../../src/board/sentences";

export const t: typeof english.t = {
  yourBoard: "自分の盤面",
  yourBoardInTrial: "自分の盤面（仮置き中）",
  changedInTrial: "この仮置きで変更。",
  outlined: "枠付き。",
  marked: "印付き。",
  cellWithNotes: (cell, notes) => `${cell}。${notes.join("")}`,
  ruleName: (name) => `${name}。`,

  toolSwitch: "モード",
  actions: { undo: "戻す", redo: "進む", reset: "全消去", check: "判定", hint: "ヒント" },
  withKey: (label, key) => `${label}（${key}）`,
  newHint: (seconds) => (seconds > 0 ? `次のヒント +${seconds}秒` : "次のヒント"),
  newHintBadge: (seconds) => (seconds > 0 ? `次 +${seconds}秒` : "次"),
  hintCost: (seconds) => `+${seconds}秒`,
  howToZoom: {
    touch: "2本指で移動・拡大できます。",
    mouse: "スクロールで移動、Ctrl+スクロールで拡大できます。",
  },
  zoomOut: "縮小",
  zoomIn: "拡大",
  fit: "全体を表示",

  trial: "仮置き",
  trialTitle: "試しに進めて、あとで確定か破棄を選びます",
  keep: "確定",
  keepTitle: "仮置きの入力を確定します",
  discard: "破棄",
  discardTitle: "仮置きを始める前に戻します",
  inTrial: "仮置き中です。",
  trialHelp: "新しい入力を確定するか、まとめて破棄します。",
  trialKeyHelp: "Tで新しい入力を確定、Qでまとめて破棄します。",
  trialBegun: "仮置きを始めました",
  trialKept: "仮置きを確定しました",
  trialDiscarded: "仮置きを破棄しました",
  nowInTrial: (done) => `${done}。仮置き中です`,
  nowOutOfTrial: (done) => `${done}。仮置きは終了しました`,

  undone: { first: "1手戻しました", again: "もう1手戻しました" },
  redone: { first: "1手進めました", again: "もう1手進めました" },
  cleared: { first: "盤面を全消去しました", again: "盤面をもう一度全消去しました" },
  hintApplied: (n) => `ヒントを${n}マスに反映しました`,
  toolChosen: (tool) => `「${tool}」モード`,
  selected: (height, width) => `タテ${height}ヨコ${width}、${height * width}マスを選択中`,
  selectionCancelled: "選択を解除しました",

  remarks: "メッセージ",
  apply: "反映",
  solved: "正解です。",
  everyRuleMet: "すべてのルールを満たしています。",
  hint: "ヒント：",
  notSolvedYet: "まだ完成していません。",
  checkResult: (faults, unfinished) => {
    const broken = faults === 0 ? "ルール違反なし" : `ルール違反${faults}件`;
    return unfinished === 0 ? `${broken}。` : `${broken}、未完成${unfinished}件。`;
  },
  nearMiss: (problem) => `${problem}「判定」ですべて確認できます。`,
  faultAndMore: (fault, more) => `${fault}ほか${more}件は「判定」で確認できます。`,
};
