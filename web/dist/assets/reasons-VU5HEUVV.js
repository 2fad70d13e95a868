/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-E5JFQXBD.js";import"./chunk-DXDWHSQP.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
