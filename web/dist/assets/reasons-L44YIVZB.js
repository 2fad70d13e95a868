/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-3GPBNJ63.js";import"./chunk-AXK6VSU2.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
