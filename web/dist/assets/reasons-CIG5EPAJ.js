/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-VNJOGQSK.js";import"./chunk-3XMDC6IS.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
