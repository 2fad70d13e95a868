/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-Q6SDDFEV.js";import"./chunk-GU7JIFEE.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
