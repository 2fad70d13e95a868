/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-KKQ4M6B7.js";import"./chunk-QSRGXRZH.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
