/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-PWJLIEFQ.js";import"./chunk-F657I4VS.js";import"./chunk-TQEGMQ26.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
