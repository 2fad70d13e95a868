/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-H3JCXY34.js";import"./chunk-LMFOJ4QD.js";import"./chunk-IK2SL4MC.js";import"./chunk-5PE3CJO6.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
