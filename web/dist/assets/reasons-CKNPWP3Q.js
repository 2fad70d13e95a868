/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-BGTXB6D6.js";import"./chunk-PGD4MUPB.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
