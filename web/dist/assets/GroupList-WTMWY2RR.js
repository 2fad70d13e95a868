/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-XJPW5JFQ.js";import"./chunk-NVT626ZA.js";import"./chunk-XF6Z3UMY.js";import"./chunk-GU7JIFEE.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
