/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-GTRHQVLJ.js";import"./chunk-5BJCRREH.js";import"./chunk-B7PNGK4J.js";import"./chunk-E62CDLJW.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
