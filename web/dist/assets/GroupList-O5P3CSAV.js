/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-RWWKSOXL.js";import"./chunk-KKFYBMSU.js";import"./chunk-JCIRZ6SQ.js";import"./chunk-EGOF3ESD.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
