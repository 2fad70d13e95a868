/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-7UZQ7JBK.js";import"./chunk-KPGSDYOO.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
