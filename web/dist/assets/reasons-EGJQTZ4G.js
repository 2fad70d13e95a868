/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-GAOPYDQ6.js";import"./chunk-QO7RO72G.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
