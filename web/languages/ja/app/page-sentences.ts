import type * as english from "../../../src/app/page-sentences";

export const t: typeof english.t = {
  languageName: "日本語",
  description: "ロジックパズルの早解きで友だちと対戦。リンクを送るだけ、登録は不要です。",
  needsScripts: "GridraceにはJavaScriptが必要です。",
  notLoaded: "Gridraceのファイルを読み込めませんでした",
  reload: "ページを再読み込みしてください。",
  notUnderPath:
    "運営者の方へ：Gridraceは、example.org/gridrace/ のようなパスの下では動きません。専用のホスト名かポートを割り当ててください。",
  guestNames: {
    first: `陽気な 元気な 気ままな 勇敢な 静かな 身軽な 優雅な 愉快な 素直な 器用な 律儀な
      気さくな 穏やかな 朗らかな のんきな 賢い 素早い 優しい 明るい りりしい 物知り
      のんびり ほんわか きらきら わくわく にこにこ はりきり ひらめき おっとり てきぱき`,
    spaced: false,
    second: `アルパカ イルカ ウサギ カモメ カワウソ キツネ キリン クジラ コアラ コマドリ シカ
      スズメ タヌキ ツバメ ツル トキ ハヤブサ ハリネズミ パンダ ヒツジ ヒバリ フクロウ
      ペンギン メジロ モモンガ ヤマネ ヤマネコ ラッコ リス アザラシ`,
  },
  previews: {
    raceMe: (puzzle) => `「${puzzle}」で勝負しよう`,
    watch: (puzzle) => `「${puzzle}」のレースを観戦`,
    room: (code) => `Gridraceのルーム ${code}。全員が同じ問題で競います。登録は不要です。`,
    sprint: (code) => `Gridraceのルーム ${code}。3分間で解いた数を競うスプリントです。登録は不要です。`,
    event: "Gridraceのパズル大会です。登録不要、ボタンひとつで参加できます。",
    finishedEvent: "Gridraceで開かれたパズル大会の最終順位です。",
  },
};
