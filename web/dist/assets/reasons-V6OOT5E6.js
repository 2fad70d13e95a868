/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-XO7ABSTB.js";import"./chunk-XPLDOTVO.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
